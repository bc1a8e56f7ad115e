from itertools import accumulate
from random import Random

import pytest
from django.core.management import call_command

from games.engine.klondike import COLUMNS, WON
from games.engine.play import Play
from games.engine.position import TURN, Move
from games.engine.rules import Reason
from games.solver.catalogue import catalogue
from games.solver.search import Budget
from games.solver.solve import solve
from tests.games.careless import careless_play
from tests.hands import RED_JACK, codes, laid_out, reason

# Keeps a position from finishing itself.
HIDDEN = {"t7": "<2C> KD"}


def test_hand_1():
    play = Play.deal("klondike-turn-3", 1)
    assert codes(play.position[pile][-1] for pile in COLUMNS) == "QH TS 5C 4C 3C AH AS"
    assert codes(play.position["t3"]) == "down down 5C"
    assert codes(play.move(TURN).position["waste"]) == "4H AC 4D"


def test_a_run_moves_and_the_card_beneath_turns_over():
    play = laid_out("klondike", t1="<5H> 9H 8S", t2="TC", **HIDDEN).move(Move("t1", "t2", 2))
    assert (codes(play.position["t1"]), codes(play.position["t2"])) == ("5H", "TC 9H 8S")


def test_a_face_down_card_never_moves_with_the_one_on_it():
    play = laid_out("klondike", t1="<4C> 3D", t2="5D")
    assert reason(play, Move("t1", "t2", 2)) is Reason.FACE_DOWN
    assert play.rules.legal_moves(play.position) == []


def test_only_a_king_enters_an_empty_column():
    play = laid_out("klondike", t1="QH", stock="<9C>", **HIDDEN)
    assert reason(play, Move("t1", "t2")) is Reason.KINGS_ONLY
    assert codes(play.move(Move("t7", "t2")).position["t2"]) == "KD"


def test_the_stock_comes_round_in_the_same_order():
    play = laid_out("klondike-turn-3", stock="<9C> <8C> <7C> <6C>")
    wastes = [codes((play := play.move(TURN)).position["waste"]) for _ in range(4)]
    assert wastes == ["6C 7C 8C", "6C 7C 8C 9C", "", "6C 7C 8C"]


def test_with_all_three_turned_cards_played_the_one_beneath_plays():
    play = laid_out("klondike-turn-3", waste="5H 6S 7H 8S", t1="9D", **HIDDEN)
    for _ in range(4):
        play = play.move(Move("waste", "t1"))
    assert codes(play.position["t1"]) == "9D 8S 7H 6S 5H"


@pytest.mark.parametrize(("variant", "home"), [("klondike", "AH"), ("klondike-turn-3", "")])
def test_autoplay_takes_from_the_waste_only_in_turn_1(variant, home):
    assert codes(laid_out(variant, stock="<AH>", **HIDDEN).move(TURN).position["f3"]) == home


def test_a_card_that_comes_back_stays_until_the_next_move():
    play = laid_out("klondike", f3="AH 2H", t1="3S", stock="<9C>", **HIDDEN).move(Move("f3", "t1"))
    assert codes(play.position["t1"]) == "3S 2H"
    assert codes(play.move(TURN).position["t1"]) == "3S"


def test_it_finishes_itself_when_nothing_is_hidden_and_the_stock_is_used():
    play = laid_out("klondike", waste="9H", t1="TS")
    assert play.move(TURN).position != WON
    assert play.move(Move("waste", "t1")).position == WON


@pytest.mark.parametrize(
    ("variant", "piles", "status"),
    [
        ("klondike", {"stock": "<5C> <9H> <5D>"}, "playing"),
        ("klondike-turn-3", {"stock": "<5C> <9H> <5D>"}, "stuck"),
        ("klondike-turn-3", {"stock": "<9H> <5C> <5D>"}, "playing"),
        ("klondike", {"stock": "<5C>", "t2": "TC 9D"}, "stuck"),
        ("klondike", {"stock": "<2S>", "f3": "AH 2H 3H", "t2": "4C"}, "playing"),
    ],
    ids=["in reach", "out of reach", "third card", "only a hop", "by a card from home"],
)
def test_a_dead_end_is_a_whole_pass_with_nothing_to_play(variant, piles, status):
    assert laid_out(variant, t1="<7C> TS", **piles).status == status


def test_the_deal_command_marks_the_stock_and_face_down_cards(capsys):
    call_command("deal", "klondike", "1")
    stock, first, second, *_ = capsys.readouterr().out.splitlines()
    assert (stock[:15], first, second) == ("Stock: 4H AC 4D", "QH", "<7H> TS")


@pytest.mark.parametrize("variant", ["klondike", "klondike-turn-3"])
def test_ten_thousand_hands_are_proven(variant):
    assert catalogue(variant).proven_count == len(catalogue(variant).lines) >= 10_000


def test_a_hand_that_is_not_proven_has_no_level(visit):
    assert visit("/en/klondike/99999/").text('[data-live="difficulty"]') == ""


def test_its_keys(visit):
    keys = [one.text for one in visit("/en/klondike/").all(".keys dt")]
    assert keys[5:9] == ["1…7", "W", "H", "S"]


def test_a_whole_pass_with_nothing_useful_left_is_a_dead_end():
    assert RED_JACK.rules.legal_moves(RED_JACK.position)[1:]
    turned = accumulate([TURN] * 4, Play.move, initial=RED_JACK)
    assert [play.status for play in turned] == ["playing"] * 2 + ["stuck"] * 3


@pytest.mark.parametrize("variant", ["klondike", "klondike-turn-3"])
def test_no_position_that_can_be_won_is_called_futile(variant):
    plays = [careless_play(variant, hand, 70, Random(hand)) for hand in range(1, 60)]
    futile = [play for play in plays if play.rules.is_futile(play.position, 30)]
    assert len(futile) > 5
    assert not any(solve(variant, play.position, Budget(effort=3000)).line for play in futile)
