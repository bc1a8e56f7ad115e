from functools import reduce

import pytest

from games.engine.notation import write_deal, write_line
from games.engine.play import Play
from games.engine.position import TURN, WASTE, Move
from games.engine.rules import Reason
from games.kinds import GAMES
from tests.hands import codes, laid_out, part_of_a_win, reason

DEAL = Play.deal("tripeaks", 1)


def test_hand_1():
    stock, waste, top, *_, foot = write_deal(DEAL.rules, DEAL.position).splitlines()
    assert (stock[:9], waste, top) == ("Stock: AC", "Waste: 4H", "<JD> <2D> <9H>")
    assert foot == "9D QD JS AS AH 3C 4C 5C TS QH"


@pytest.mark.parametrize(
    ("top", "fitting"), [("4H", "3C 5C"), ("KH", "QD AS AH QH"), ("2H", "AS AH 3C")]
)
def test_a_card_fits_one_rank_up_or_down_and_round_the_corner(top, fitting):
    foot = {pile: codes(DEAL.position[pile]) for pile in DEAL.rules.rows[-1]}
    play = laid_out("tripeaks", waste=top, **foot)
    assert codes(map(play.position.lead_card, play.rules.legal_moves(play.position))) == fitting


def test_a_card_turns_over_when_both_on_it_have_gone():
    one = DEAL.move(Move("p26", WASTE))
    both = one.move(Move("p25", WASTE))
    assert reason(one, Move("p16", WASTE)) is Reason.COVERED
    assert [codes(both.position[pile]) for pile in ("p15", "p16", "p17")] == ["down", "3H", "down"]


def test_a_chain_is_counted_until_the_stock_is_turned():
    line = [Move("p26", WASTE), Move("p25", WASTE), TURN]
    plays = [reduce(Play.move, line[:made], DEAL) for made in range(4)]
    assert list(map(GAMES["tripeaks"].figure.value, plays)) == [0, 1, 2, 0]
    assert write_line(DEAL.rules, DEAL.position, line) == ["5C", "4C", "s"]


def test_there_is_one_pass():
    assert reason(reduce(Play.move, [TURN] * 23, DEAL), TURN) is Reason.STOCK_EMPTY
    assert laid_out("tripeaks", p1="5H", waste="5C").status == "stuck"


def test_a_win_has_280_points():
    assert part_of_a_win("tripeaks").score.points == 280
