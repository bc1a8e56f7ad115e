from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from games.solver.catalogue import EASY, HARD, MEDIUM, Catalogue, catalogue, catalogue_path
from games.solver.coach import GameCoach, Scale
from games.solver.grading import Grade, grade, players_wins, regrade
from tests.games.solver.variants import WITH_SECRETS


@pytest.fixture(autouse=True)
def few_tries(monkeypatch):
    monkeypatch.setattr(GameCoach, "scale", Scale(tries=3))


@pytest.mark.parametrize(
    ("line", "wins", "level"),
    [("ss1", 28, EASY), ("ss1", 27, MEDIUM), ("ss1", 9, MEDIUM), ("ss1", 8, HARD), ("", 0, 0)],
)
def test_the_level_follows_from_the_players_wins(line, wins, level):
    assert Grade(1, line, wins).level(Scale()) == level


@pytest.mark.parametrize("variant", WITH_SECRETS)
def test_each_variant_has_enough_hands_of_each_level(variant):
    known = catalogue(variant)
    counts = Counter(known.levels)
    assert known.grades == (EASY, MEDIUM, HARD)
    assert known.proven_count >= (5000 if variant in ("spider-4", "yukon") else 10_000)
    assert min(counts[MEDIUM], counts[HARD]) >= 100
    assert (counts[EASY] >= 100) == (variant != "spider-4")  # As the guide says.
    assert catalogue_path(variant).stat().st_size < 2_000_000


def test_the_coach_on_a_whim_wins_an_easy_hand_more_often_than_a_hard_one():
    levels = catalogue("klondike").levels
    easy, hard = (
        sum(
            len(list(players_wins("klondike", levels.index(level, at), range(3))))
            for at in (1, 500, 900)
        )
        for level in (EASY, HARD)
    )
    assert easy > hard


def test_a_rebuild_keeps_a_proof_that_it_would_not_find():
    hand = catalogue("klondike").levels.index(HARD)
    while grade("klondike", 1, hand).line:
        hand = catalogue("klondike").levels.index(HARD, hand + 1)
    assert regrade("klondike", 1, hand).line


def test_a_players_win_is_a_proof_where_the_solver_has_none():
    assert grade("klondike", 1, catalogue("klondike").levels.index(EASY)).line


@pytest.mark.parametrize("limit", [{"last": 3}, {"proven": 3}])
def test_the_command_proves_and_grades_hands_in_order(tmp_path, limit):
    files = {"progress": tmp_path / "progress", "output": tmp_path / "catalogue"}
    call_command("build_catalogue", "klondike", effort=10_000, workers=1, **files, **limit)
    made, known = Catalogue.unpacked(files["output"].read_bytes()), catalogue("klondike")
    assert made.levels[:4] == known.levels[:4]
    assert made.proven_count <= 3
    assert made.lines
    assert all(len(line) <= len(known.lines[hand]) for hand, line in made.lines.items())


def test_the_command_must_be_told_where_to_stop():
    with pytest.raises(CommandError, match="--last or --proven"):
        call_command("build_catalogue", "klondike")
