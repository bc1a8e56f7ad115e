"""FreeCell with three, two and one free cells."""

import pytest
from django.core.management import call_command

from games.engine.freecell import COLUMNS, FreeCell
from games.engine.play import Play
from games.engine.position import Move
from games.engine.rules import IllegalMoveError
from games.engine.variants import VARIANTS
from games.records.dealing import choices, hands_to_deal
from games.solver.catalogue import EASY, LOST, MEDIUM, Catalogue, catalogue, is_known_lost
from games.solver.freecell.grading import spares_a_cell, survey
from games.solver.solve import wins
from games.state.tokens import Attempt, dump_token
from tests import fc_solve

CELLS = {"freecell-3": 3, "freecell-2": 2, "freecell-1": 1}


@pytest.fixture(params=CELLS)
def variant(request):
    return request.param


def test_the_deal_is_the_usual_one_and_a_run_is_limited_by_the_cells(variant):
    rules = VARIANTS[variant]
    deal, usual = rules.deal(617), FreeCell().deal(617)
    assert [deal[pile] for pile in COLUMNS] == [usual[pile] for pile in COLUMNS]
    assert rules.cards_per_move(deal) == CELLS[variant] + 1


def test_a_cell_that_the_variant_lacks_takes_no_card(variant):
    play, last = Play.deal(variant, 617), CELLS[variant]
    assert play.move(Move("t1", f"c{last}")).position[f"c{last}"]
    with pytest.raises(IllegalMoveError):
        play.move(Move("t1", f"c{last + 1}"))


def test_the_table_shows_that_many_cells(visit, variant):
    assert len(visit(f"/en/{variant}/1/").all('[data-pile^="c"]')) == CELLS[variant]


def test_the_first_hand_not_yet_won_is_not_a_lost_one(visit):
    assert is_known_lost("freecell-1", 1)
    assert visit("/en/freecell-1/hands/").all("[data-turn]")[0]["data-turn"] == "2"


def test_every_choice_deals_a_proven_hand(variant):
    known = catalogue(variant)
    assert list(choices(variant)) == ["easy", "medium", "hard", "very-hard"]
    for choice in ("", *choices(variant)):
        assert all(map(known.is_proven, hands_to_deal(variant, choice)))


def test_the_shipped_lines_win(variant):
    known, rules = catalogue(variant), VARIANTS[variant]
    for hand in sorted(known.lines)[::50]:
        assert wins(rules, rules.deal(hand), known.line(hand))


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "last"), [("freecell-2", 12), ("freecell-1", 30)])
def test_the_catalogues_verdicts_are_fc_solves(variant, last):
    hands, rules = range(1, last + 1), VARIANTS[variant]
    ours = ["lost" if is_known_lost(variant, hand) else "winnable" for hand in hands]
    assert set(ours) == {"lost", "winnable"}
    assert ours == [fc_solve.verdict(rules.deal(hand)) for hand in hands]


def test_the_catalogue_is_what_todays_solver_gives(variant):
    """If this fails after a change to the search or its weights, run build_catalogue."""
    known = catalogue(variant)
    hands = [hand for hand in range(1, 60) if known.levels[hand] == EASY][:3]
    assert [survey(variant, hand).par for hand in hands] == [known.pars[h] for h in hands]


def test_the_command_records_wins_and_losses(tmp_path):
    output = tmp_path / "catalogue"
    call_command("build_catalogue", "freecell-1", progress=tmp_path / "log", output=output, last=4)
    made, shipped = Catalogue.unpacked(output.read_bytes()), catalogue("freecell-1")
    assert made.pars[:5] == shipped.pars[:5]
    assert [level == LOST for level in made.levels[1:5]] == [True, False, True, True]


def test_a_hand_that_is_known_to_be_lost_says_so(visit, submit):
    assert "cannot be won" in visit("/en/freecell-1/1/").notice
    asked = submit(
        dump_token(Attempt.deal("freecell-1", 2)), "number", hand=1, url="/en/freecell-1/"
    )
    assert "cannot be won" in asked.notice


@pytest.mark.parametrize("hand", [6017, 15704])
def test_a_hand_that_needs_all_four_cells_is_not_easy(hand):
    assert spares_a_cell(hand) == (hand, False)
    assert catalogue("freecell").levels[hand] == MEDIUM
