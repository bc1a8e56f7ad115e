import hashlib

import pytest

from games.engine.cards import BY_CODE, DECK
from games.engine.freecell import COLUMNS, WON, FreeCell
from games.engine.notation import write_columns
from games.engine.position import Move
from games.engine.rules import IllegalMoveError, Reason
from tests.hands import DEAD_END, codes, position

RULES = FreeCell()
RUN = "9H 8S 7H 6S 5H 4S 3H"


def refusal(start, move):
    with pytest.raises(IllegalMoveError) as caught:
        RULES.check(start, move)
    assert move not in RULES.legal_moves(start)
    return caught.value.reason, caught.value.limit


def tap(start, code):
    source, size = start.find(BY_CODE[code])
    options = [m for m in RULES.legal_moves(start) if (m.source, m.size) == (source, size)]
    best = RULES.best_place(start, options)
    try:
        return best.target if best else RULES.check_tap(start, source, size) or Reason.NOWHERE_TO_GO
    except IllegalMoveError as refusal:
        return refusal.reason


@pytest.mark.parametrize(
    ("hand", "first_row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (11982, "AH AS 4H AC 2D 6S TS JS"),
    ],
)
def test_first_rows_match_windows(hand, first_row):
    deal = FreeCell().deal(hand)
    assert codes(deal[pile][0] for pile in COLUMNS) == first_row


def test_every_thousandth_hand_is_pinned():
    """The digest is of Freecell Solver's `make-microsoft-freecell-board -t` for these hands."""
    text = "".join(write_columns(FreeCell().deal(n)) + "\n" for n in range(999, 100_000, 1000))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "c2c2cf79103cbea1"


def test_a_deal_is_the_whole_deck_with_nothing_played():
    deal = FreeCell().deal(2)  # Its first column ends in an Ace.
    assert [len(deal[pile]) for pile in COLUMNS] == [7, 7, 7, 7, 6, 6, 6, 6]
    assert sorted(card for pile in COLUMNS for card in deal[pile]) == list(DECK)


class TestRunLimit:
    start = position(RUN, "9D", "TS", "KC", "KD", "KH", "KS", cells="QC QD")

    def test_cards_per_move(self):
        assert RULES.cards_per_move(self.start) == 6

    def test_six_move_onto_a_card_and_seven_do_not(self):
        assert Move("t1", "t2", 6) in RULES.legal_moves(self.start)
        assert refusal(self.start, Move("t1", "t3", 7)) == (Reason.RUN_TOO_LONG, 6)

    def test_three_move_into_the_empty_column_and_four_do_not(self):
        assert Move("t1", "t8", 3) in RULES.legal_moves(self.start)
        assert refusal(self.start, Move("t1", "t8", 4)) == (Reason.RUN_TOO_LONG_FOR_EMPTY, 3)

    def test_a_tap_on_too_long_a_run_blames_the_limit(self):
        assert tap(self.start, "9H") is Reason.RUN_TOO_LONG


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("t1", "t3", 3), Reason.NOT_A_RUN),
        (Move("t1", "c2", 2), Reason.ONE_CARD_ONLY),
        (Move("t1", "c1"), Reason.CELL_TAKEN),
        (Move("t1", "f4"), Reason.FOUNDATION_ORDER),
        (Move("t1", "t2"), Reason.COLUMN_ORDER),
        (Move("f1", "t3"), Reason.STAYS_HOME),
        (Move("t3", "t4"), Reason.NO_SUCH_MOVE),
        (Move("t1", "t1"), Reason.NO_SUCH_MOVE),
        (Move("t1", "t9"), Reason.NO_SUCH_MOVE),
        (Move("t1", "t3", 0), Reason.NO_SUCH_MOVE),
    ],
)
def test_each_refusal_has_its_reason(move, reason):
    start = position("2D 9H 8S", "9C", cells="KD", home=(1, 0, 0, 0))
    assert refusal(start, move)[0] is reason


@pytest.mark.parametrize(
    ("home", "column", "left"),
    [
        ((0, 0, 0, 0), "KS 2H AH", "KS"),
        ((2, 0, 2, 1), "KS 3H", "KS 3H"),
        ((2, 0, 2, 2), "KS 3H", "KS"),
    ],
)
def test_autoplay_takes_only_cards_that_nothing_needs(home, column, left):
    start = position(column, "5C KD", "QD", home=home)
    assert codes(RULES.apply(start, Move("t3", "c1"))["t1"]) == left


def test_the_game_finishes_itself_when_no_column_rises():
    start = position("9H 9S 4C", "5D 6D", "KD 7C")
    assert RULES.apply(start, Move("t3", "c1")) != WON
    assert RULES.apply(start, Move("t2", "c1")) == WON


@pytest.mark.parametrize(
    ("start", "card", "place"),
    [
        (position("KC 3H", "4S", home=(0, 0, 2, 0)), "3H", "f3"),
        (position("KC 3H", "4S"), "3H", "t2"),
        (position("KC 3H", "AD 4S", "9D 4C"), "3H", "t3"),
        (position("KC 3H"), "3H", "c1"),
        (position("KC 3H", cells="9C 9D 9H 9S"), "3H", "t2"),
        (position("3H KC"), "KC", "t2"),
        (position("KC 4S 3H"), "4S", "t2"),
        (position("KC", cells="3H"), "3H", "t2"),
        (position("4S 3H"), "4S", Reason.NOWHERE_TO_GO),
        (position("4S 9H"), "4S", Reason.NOT_A_RUN),
    ],
)
def test_a_tap_finds_the_best_place(start, card, place):
    assert tap(start, card) == place


class TestDeadEnd:
    columns = ("KC", "KD", "KH", "KS", "2C 9H", "2D 9D", "2H 5C", "2S 5S")

    def test_no_legal_move(self):
        assert RULES.legal_moves(DEAD_END.position) == []
        assert DEAD_END.status == "stuck"

    def test_never_with_an_empty_cell(self):
        assert not RULES.is_stuck(position(*self.columns, cells="7C 7D 7H"))

    def test_a_card_that_can_only_hop_between_twins_changes_nothing(self):
        columns = (*self.columns[:4], "2C 9H 8S", *self.columns[5:])
        assert RULES.is_stuck(position(*columns, cells="3C 3S JH JD"))

    def test_a_hop_that_uncovers_a_move_is_a_way_out(self):
        columns = ("KC", "KD", "KH", "KS", "2C 9H 8S", "2D 9D", "2H 5C", "2S TS")
        start = position(*columns[:5], "AD TC 9D", *columns[6:], cells="3C 3S 6C 6S")
        assert not RULES.is_stuck(start)
