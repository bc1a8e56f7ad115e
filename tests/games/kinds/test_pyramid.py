from dataclasses import replace
from functools import reduce

import pytest
from bs4 import BeautifulSoup
from django.utils.translation import override

from games.engine.cards import BY_CODE
from games.engine.input import Intention, perform, read_clicks
from games.engine.labels import labels
from games.engine.notation import write_deal, write_line
from games.engine.play import Play
from games.engine.position import STOCK, TURN, WASTE, Move
from games.engine.rules import Reason
from games.kinds import GAMES
from games.rendering.board import render_board
from games.solver.hint_log import Source
from games.solver.hints import guessed_hint
from games.state.outcome import Outcome
from games.text import hints
from tests.hands import codes, laid_out, part_of_a_win, reason

DEAL = Play.deal("pyramid", 1)


def table(passes=0, **piles):
    play = laid_out("pyramid", **piles)
    return replace(play, position=replace(play.position, passes=passes))


def test_hand_1():
    lines = write_deal(DEAL.rules, DEAL.position).splitlines()
    assert lines[0].startswith("Stock: 4H AC 4D ")
    assert lines[1:4] + lines[-1:] == ["JD", "2D 9H", "JC 5D 7H", "AS AH 3C 4C 5C TS QH"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Move("p22", "p24"), Reason.NOT_THIRTEEN),
        (Move("p28", "f1"), Reason.NOT_THIRTEEN),
        (Move("p25", "p19"), Reason.COVERED),  # The Four lies on that Nine.
        (Move("p18", "f1"), Reason.COVERED),
        (Move(STOCK, "p28", 2), Reason.FACE_DOWN),
    ],
)
def test_refusals(move, why):
    assert reason(DEAL, move) is why


def test_a_pair_is_one_move_whichever_card_is_dropped():
    ace, queen = (
        perform(DEAL, Intention("move", BY_CODE[code], pile)).play
        for code, pile in [("AS", "p28"), ("QH", "p22")]
    )
    assert (ace, ace.score.points, codes(ace.position["f1"])) == (queen, 20, "AS QH")


def test_the_stock_pairs_with_the_waste_and_earns_nothing():
    play = table(p1="5H", stock="<2C> 9S", waste="3D 4D")
    after = play.move(Move(STOCK, WASTE))
    assert [codes(after.position[pile]) for pile in (STOCK, WASTE)] == ["2C", "3D"]
    assert after.score == play.score


def test_there_are_three_passes_in_the_same_order():
    gone_round = reduce(Play.move, [TURN] * 25, DEAL)
    assert gone_round.position == replace(DEAL.position, passes=1)
    assert reason(reduce(Play.move, [TURN] * 49, gone_round), TURN) is Reason.STOCK_EMPTY


@pytest.mark.parametrize(
    ("passes", "stock", "waste", "status"),
    [
        (0, "<2C> 3C", "4D", "stuck"),
        (1, "3C", "8D 4D", "playing"),
        (2, "3C", "8D 4D", "stuck"),
        (2, "<KC> 3C", "4D", "playing"),
        (2, "<TC> 3C", "4D", "playing"),
    ],
)
def test_it_is_stuck_when_no_turn_can_bring_a_removal(passes, stock, waste, status):
    assert table(passes, p1="5H", stock=stock, waste=waste).status == status


def test_a_win_leaves_cards_in_the_stock_and_has_280_points():
    assert table(p1="5H", stock="<2C> 8C").move(Move(STOCK, "p1")).is_won
    assert part_of_a_win("pyramid").score.points == 280


def test_moves_are_written_by_their_cards():
    play = table(p1="9H", p2="KH", stock="<4C> 2C")
    line = [Move("p2", "f1"), TURN, Move(STOCK, "p1")]
    assert write_line(play.rules, play.position, line) == ["KH", "s", "4C+9H"]


def test_without_javascript_a_king_takes_one_click_and_a_pair_two():
    king, ace, queen = (labels("pyramid", 1).names[BY_CODE[code]] for code in ("KS", "AS", "QH"))
    assert read_clicks(DEAL, "", king, "") == f"tap {king}"
    assert read_clicks(DEAL, "", ace, "") == f"pick {ace}"
    assert read_clicks(DEAL, ace, queen, "") == f"move {ace} p28"


def test_the_stock_is_turned_by_a_button_of_its_own():
    board = BeautifulSoup(render_board(Outcome(DEAL, hint=TURN)), "html.parser")
    (turning,) = board.select("[value=turn]")
    assert (turning["data-action"], board.select("[data-hint=from]")) == ("draw", [turning])
    assert [
        card["data-card"] for card in board.select("[data-pile=stock] > :not([inert])[data-card]")
    ] == ["4H"]


@override("en")
def test_the_coach_saves_a_cards_last_partner_and_says_so():
    play = table(p1="6H", p2="7S", p3="6C", p5="2C", waste="JD 6D", stock="<3C> <TC> 7C")
    hint = guessed_hint(play)
    said = hints.hint(GAMES["pyramid"], play.position, hint.move, hint.why, Source.PROVEN)
    assert said == "Turn the stock: a pair now would strand the 6 of hearts."
