from collections import Counter

import pytest

from games.engine.cards import CODE, DOWN
from games.engine.play import Play
from games.engine.position import TURN, Move
from games.engine.rules import Reason
from games.engine.spider import COLUMNS
from games.solver.catalogue import catalogue
from tests.hands import a_win, codes, laid_out, part_of_a_win, reason, token_for

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ONE_DEAL = " ".join(f"<{rank}H>" for rank in "23456789T") + " <AS>"


def windows_shuffle(deck, seed):
    """Written again from the rules, to check the deals by."""
    while deck:
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed >> 16) % len(deck)
        deck[index], deck[-1] = deck[-1], deck[index]
        yield deck.pop()


@pytest.mark.parametrize(
    ("variant", "suits"), [("spider-1", "S"), ("spider-2", "HS"), ("spider-4", "CDHS")]
)
def test_the_deal(variant, suits):
    deck = [rank + suit for rank in "A23456789TJQK" for suit in (suits * 8)[:8]]
    assert set(Counter(deck).values()) == {8 // len(suits)}
    order, deal = list(windows_shuffle(deck, 617)), Play.deal(variant, 617).position
    for index, pile in enumerate(COLUMNS):
        assert [CODE[card % DOWN] for card in deal[pile]] == order[index:54:10]
        assert [card < DOWN for card in deal[pile]][-2:] == [False, True]
    dealt = Play.deal(variant, 617).move(TURN).position
    assert [CODE[dealt[pile][-1]] for pile in COLUMNS] == order[54:64]


def test_hand_1_is_pinned():
    deal = Play.deal("spider-2", 1).position
    assert codes(deal[pile][-1] for pile in COLUMNS) == "TH 8S AH 2S 5S JS TH 8H 4S JH"


def test_any_suit_builds_but_only_one_suit_moves():
    play = laid_out("spider-2", t1="9H 8S", t2="TS", t3="9S")
    assert reason(play, Move("t1", "t2", 2)) is Reason.NOT_ONE_SUIT
    assert reason(play, Move("t1", "t2")) is Reason.RANK_ORDER
    assert codes(play.move(Move("t1", "t3")).move(Move("t3", "t2", 2)).position["t2"]) == "TS 9S 8S"


def test_a_whole_suit_leaves_and_uncovers_the_card_beneath():
    play = laid_out("spider-1", t1=f"<5S> {KING_TO_TWO}", t2="AS").move(Move("t2", "t1"))
    assert (codes(play.position["t1"]), len(play.position["f1"]), play.score.total) == (
        "5S",
        13,
        130,
    )


def test_a_deal_can_complete_a_suit():
    others = {
        pile: "KH" if n < 4 else "QH" if n < 8 else "JH" for n, pile in enumerate(COLUMNS[1:])
    }
    assert (
        laid_out("spider-2", t1=KING_TO_TWO, stock=ONE_DEAL, **others).move(TURN).position["t1"]
        == ()
    )


def test_the_stock_waits_for_empty_columns_unless_they_cannot_be_filled():
    assert (
        reason(laid_out("spider-2", t1=KING_TO_TWO, stock=ONE_DEAL), TURN)
        is Reason.FILL_COLUMNS_FIRST
    )
    assert laid_out("spider-2", t1="KS QS", stock=ONE_DEAL).move(TURN).position["stock"] == ()
    assert reason(laid_out("spider-2", t1="KS"), TURN) is Reason.STOCK_EMPTY


@pytest.mark.parametrize(
    ("piles", "place"), [({"t2": "9H", "t3": "9S"}, "t3"), ({"t3": "9H"}, "t3"), ({}, "t2")]
)
def test_a_tap_prefers_its_own_suit_then_any_card_then_a_gap(piles, place):
    play = laid_out("spider-2", t1="<KH> 8S", **piles)
    options = [move for move in play.rules.legal_moves(play.position) if move.source == "t1"]
    assert play.rules.best_place(play.position, options).target == place


@pytest.mark.parametrize(("first", "status"), [("9S 8S", "stuck"), ("<9S> 8S", "playing")])
def test_hopping_between_two_nines_is_a_dead_end(first, status):
    rest = {
        pile: f"<2H> {code}"
        for pile, code in zip(
            COLUMNS[2:], ["KS", "KS", "KS", "KS", "KH", "KH", "KH", "KH"], strict=True
        )
    }
    assert laid_out("spider-1", t1=first, t2="<3S> 9H", **rest).status == status


def test_the_table_says_why_the_stock_will_not_deal(submit):
    hand, line = a_win("spider-1")
    play = Play.deal("spider-1", hand)
    for move in line:
        play = play.move(move)
        if play.position["stock"] and not all(play.position[pile] for pile in COLUMNS):
            break
    assert "every empty column" in submit(token_for(play), "turn", url="/en/spider-1/").notice


def test_the_table_counts_the_stock_in_deals_and_the_finished_suits(visit, submit):
    assert visit("/en/spider-2/").text("[data-pile=stock] [data-stat=stock]") == "5"
    late = submit(token_for(part_of_a_win("spider-2", 0.5)), "menu", url="/en/spider-2/")
    assert late.stat("suits") == 2


@pytest.mark.parametrize(
    ("variant", "least"), [("spider-1", 10_000), ("spider-2", 10_000), ("spider-4", 5000)]
)
def test_thousands_of_hands_are_proven(variant, least):
    assert catalogue(variant).proven_count == len(catalogue(variant).lines) >= least
