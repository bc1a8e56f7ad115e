from dataclasses import replace
from itertools import accumulate

import pytest

from games.engine.notation import write_deal, write_line
from games.engine.play import Play
from games.engine.position import Move
from games.engine.rules import Reason
from games.solver.advice import Adviser
from games.solver.catalogue import catalogue
from games.solver.reasons import why
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from games.solver.yukon.coach import WEIGHTS, Coach
from games.solver.yukon.outlook import is_hopeless
from games.solver.yukon.space import YukonSpace
from games.solver.yukon.tightening import by_tightening
from tests.hands import codes, laid_out, part_of_a_win, reason

DEAL = Play.deal("yukon", 1)
PLAY = laid_out("yukon", f3="AH", t1="<4C> 8S 2D KC 5H", t2="9H", t3="2S")


def test_hand_1():
    assert write_deal(DEAL.rules, DEAL.position).splitlines()[:2] == ["3D", "<JD> AS QH TD 7D 8C"]


def test_a_face_up_card_takes_all_on_it_along_in_any_order():
    after = PLAY.move(Move("t1", "t2", 4)).position
    assert (codes(after["t1"]), codes(after["t2"])) == ("4C", "9H 8S 2D KC 5H")
    assert codes(PLAY.move(Move("t1", "t4", 2)).position["t4"]) == "KC 5H"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Move("t1", "t4", 3), Reason.KINGS_ONLY),
        (Move("t1", "t2", 3), Reason.COLUMN_ORDER),
        (Move("t1", "t2", 5), Reason.FACE_DOWN),
        (Move("f3", "t3"), Reason.STAYS_HOME),
    ],
)
def test_refusals(move, why):
    assert reason(PLAY, move) is why


def test_it_finishes_itself_once_no_card_is_hidden_or_lies_on_a_lower_one():
    move = Move("t1", "t2")
    assert laid_out("yukon", t1="<4C> 8S", t2="9H", t3="KD 5S 5C").move(move).is_won
    assert not laid_out("yukon", t1="<4C> 8S", t2="9H", t3="5S KD").move(move).is_won
    assert not laid_out("yukon", t1="<9C> <4C> 8S", t2="9H").move(move).is_won
    assert part_of_a_win("yukon").score.points == 520


def test_hopping_between_twins_is_a_dead_end():
    assert laid_out("yukon", t1="<4C> 9D 8S", t2="<5C> 9H").status == "stuck"
    assert laid_out("yukon", t1="<4C> 8S", t2="<5C> 9H").status == "playing"


def along_wins():
    known = catalogue("yukon")
    for hand in list(known.lines)[:12]:
        yield from accumulate(
            known.line(hand)[:-1], DEAL.rules.apply, initial=DEAL.rules.deal(hand)
        )


def test_the_search_has_every_move_of_the_engine_and_gives_up_on_no_winnable_position():
    for position in along_wins():
        space = YukonSpace(position, WEIGHTS)
        moves = {
            move for step in space.steps(space.start) for move in space.moves(space.start, step)
        }
        gaps = [pile for pile in position.piles if pile[0] == "t" and not position[pile]]
        assert moves == {
            move
            for move in DEAL.rules.legal_moves(position)
            if move.target not in gaps[1:]
            if move.target not in gaps or move.size < len(position[move.source])
        }
        assert not is_hopeless(*space.start[1:])


def test_the_easier_game_gives_up_on_no_winnable_position():
    for position in list(along_wins())[::6]:
        assert by_tightening(position, Budget(effort=300)).verdict is not Verdict.LOST


@pytest.mark.parametrize(("hand", "verdict"), [(20_148, Verdict.LOST), (20_038, Verdict.WINNABLE)])
def test_the_easier_game_soon_decides_hands_that_take_a_plain_search_very_long(hand, verdict):
    assert solve("yukon", DEAL.rules.deal(hand), Budget(effort=5000)).verdict is verdict


@pytest.mark.parametrize(("hidden", "verdict"), [("TD", Verdict.UNKNOWN), ("QD", Verdict.LOST)])
def test_without_autoplay_a_loss_is_called_unless_an_ace_on_a_two_could_help(hidden, verdict):
    piles = {"f4": "AS", "t1": f"<{hidden}> AH 9C", "t2": "2S 5D", "t3": "6C"}
    play = replace(laid_out("yukon", **piles), hand=99_999)
    verdicts = [
        Adviser(replace(play, autoplay=on), Budget()).verdict().verdict for on in (True, False)
    ]
    assert verdicts == [Verdict.LOST, verdict]


def test_a_written_move_has_its_count_where_two_cards_of_the_column_fit():
    play = laid_out("yukon", t1="8S 5H 8C", t2="9H", t3="6S")
    moves = Move("t1", "t2", 3), Move("t1", "t2", 1), Move("t1", "t3", 2)
    written = [write_line(play.rules, play.position, [move]) for move in moves]
    assert written == [["12v3"], ["12v1"], ["13"]]


def test_a_hint_that_only_builds_says_so():
    play = laid_out("yukon", t1="<2C> 3S 8S", t2="9H")
    found = why(play.rules, Coach.reasons, play.position, frozenset(), [Move("t1", "t2")])
    assert found.kind == "orders"
