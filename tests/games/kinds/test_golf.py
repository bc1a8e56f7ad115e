import pytest

from games.engine.notation import write_deal
from games.engine.play import Play
from games.engine.position import WASTE, Move
from games.engine.rules import Reason
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from tests.hands import codes, laid_out, part_of_a_win, reason

DEAL = Play.deal("golf", 1)


def test_hand_1():
    stock, waste, first, *_ = write_deal(DEAL.rules, DEAL.position).splitlines()
    assert (stock[:9], waste, first) == ("Stock: 8H", "Waste: TH", "JD 5H KH AS 4H")


@pytest.mark.parametrize(("top", "fitting"), [("KH", "QS"), ("AH", "2S"), ("QH", "KS")])
def test_king_and_ace_are_not_neighbours(top, fitting):
    play = laid_out("golf", waste=top, t1="AS", t2="2S", t3="QS", t4="KS")
    assert codes(map(play.position.lead_card, play.rules.legal_moves(play.position))) == fitting


def test_only_a_columns_last_card_moves_and_only_to_the_waste():
    play = laid_out("golf", waste="5H", t1="4S 6S", t2="7D")
    assert reason(play, Move("t1", WASTE, 2)) is Reason.COVERED
    assert reason(play, Move("t1", "t2")) is Reason.NOT_NEXT_RANK


def test_a_win_has_350_points():
    assert part_of_a_win("golf").score.points == 350


@pytest.mark.parametrize(("hand", "verdict"), [(1, "lost"), (2, "winnable"), (17, "lost")])
def test_the_solver_decides_whole_hands(hand, verdict):
    assert solve("golf", DEAL.rules.deal(hand), Budget()).verdict is Verdict(verdict)
