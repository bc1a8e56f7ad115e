from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from games.solver.catalogue import EASY, HARD, MEDIUM, Catalogue, catalogue, catalogue_path
from games.solver.grading import Grade, grade, regrade
from tests.games.solver.variants import WITH_A_PLAYER

EFFORT = dict.fromkeys(WITH_A_PLAYER, 10_000) | {"spider-4": 600}
"""As each catalogue was built."""


@pytest.mark.parametrize(
    ("line", "wins", "level"),
    [("ss1", 28, EASY), ("ss1", 27, MEDIUM), ("ss1", 9, MEDIUM), ("ss1", 8, HARD), ("", 0, 0)],
)
def test_the_level_follows_from_the_players_wins(line, wins, level):
    assert Grade(1, line, wins).level == level


@pytest.mark.parametrize("variant", EFFORT)
def test_each_variant_has_enough_hands_of_each_level(variant):
    known = catalogue(variant)
    counts = Counter(known.levels)
    assert known.grades == (EASY, MEDIUM, HARD)
    assert known.proven_count >= (5000 if variant == "spider-4" else 10_000)
    assert min(counts[MEDIUM], counts[HARD]) >= 100
    assert (counts[EASY] >= 100) == (variant != "spider-4")  # As the guide says.
    assert catalogue_path(variant).stat().st_size < 2_000_000


@pytest.mark.parametrize("variant", EFFORT)
def test_the_catalogue_is_what_todays_solver_and_player_give(variant):
    """If this fails after a change to either, run build_catalogue."""
    known = catalogue(variant)
    hands = [known.levels.index(MEDIUM, 1000)]
    if variant.startswith("klondike"):  # These are quick.
        hands += [known.levels.index(level, at) for level in (EASY, HARD) for at in (1, 9000)]
    for hand in hands:
        found = regrade(variant, EFFORT[variant], hand)
        assert (found.level, found.line) == (known.levels[hand], known.lines[hand])


def test_a_rebuild_keeps_a_proof_that_it_would_not_find():
    hand = catalogue("klondike").levels.index(HARD)
    while grade("klondike", 1, hand).line:
        hand = catalogue("klondike").levels.index(HARD, hand + 1)
    assert regrade("klondike", 1, hand).level == HARD


def test_a_players_win_is_a_proof_where_the_solver_has_none():
    known = catalogue("klondike")
    assert grade("klondike", 1, known.levels.index(EASY)).level == EASY


@pytest.mark.parametrize("limit", [{"last": 3}, {"proven": 3}])
def test_the_command_proves_and_grades_hands_in_order(tmp_path, limit):
    files = {"progress": tmp_path / "progress", "output": tmp_path / "catalogue"}
    call_command("build_catalogue", "klondike", effort=10_000, workers=1, **files, **limit)
    made, known = Catalogue.unpacked(files["output"].read_bytes()), catalogue("klondike")
    assert made.levels[:4] == known.levels[:4]
    assert made.proven_count <= 3
    assert made.lines == {hand: known.lines[hand] for hand in made.lines} != {}


def test_the_command_must_be_told_where_to_stop():
    with pytest.raises(CommandError, match="--last or --proven"):
        call_command("build_catalogue", "klondike")
