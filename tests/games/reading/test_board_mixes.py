"""However a position is written, it is read as itself or refused."""

from functools import cache
from itertools import accumulate, zip_longest
from random import Random

import pytest

from games.engine.freecell import COLUMNS
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.reading.boards import read_board, written_board
from games.reading.text import UnreadableError
from tests.games.reading.board_writers import Writer
from tests.hands import WANDERING_HANDS, winning_line

SEEDS, JSON_SEEDS = 120, 25
"""JSON has fewer ways to be written, and is slower to read."""
LEAST_READ = {
    Writer.column_lines: 0.95,
    Writer.columns_under_unlabelled_cells: 0.2,
    Writer.columns_on_one_line: 0.85,
    Writer.a_card_a_line: 0.7,
    Writer.row_lines: 0.55,
    Writer.rows_after_colons: 0.15,
    Writer.lined_up_after_colons: 0.15,
    Writer.rows_under_shuffled_headings: 0.9,
    Writer.columns_under_shuffled_headings: 0.95,
    Writer.rows_upwards: 0,
    Writer.rows_lined_up: 0.85,
    Writer.rows_on_one_line: 0.15,
    Writer.as_json: 0.98,
    Writer.as_json_of_described_piles: 0.6,
}
"""Refusing everything is safe too. Rows that run upwards or have lost their gaps are refused."""


@cache
def along_a_win(hand):
    rules = VARIANTS["freecell"]
    return list(accumulate(winning_line(hand), rules.apply, initial=rules.deal(hand)))


def a_position(chance):
    hand = chance.choice(WANDERING_HANDS)
    line = winning_line(hand)
    made = chance.choice([0, 1, *(chance.randrange(len(line)) for _ in range(3))])
    deal, position = along_a_win(hand)[0], along_a_win(hand)[made]
    # Column 4's last card may move on in reading order. With no gaps, that is the deal's own text.
    return deal if across(position) == across(deal) else position


def across(position):
    rows = zip_longest(*(position[pile] for pile in COLUMNS))
    return [card for row in rows for card in row if card is not None]


@pytest.mark.parametrize("layout", LEAST_READ, ids=lambda layout: layout.__name__)
def test_a_position_is_never_read_as_another(layout):
    read, seeds = 0, JSON_SEEDS if "json" in layout.__name__ else SEEDS
    for chance in map(Random, range(seeds)):
        position = a_position(chance)
        writer = Writer(position, chance)
        text = writer.text(layout)
        try:
            found = read_board(text)
        except UnreadableError:
            continue
        read += 1
        if writer.hides_empty_columns:
            assert [*filter(None, found.piles.values())] == [
                *filter(None, position.piles.values())
            ], text
        else:
            assert found == position, text
    assert read >= LEAST_READ[layout] * seeds


def of_no_numbered_hand(position):
    """Clubs and spades change places, which keeps every run."""
    swapped = {0: 3, 3: -3}
    piles = {
        pile: tuple(card + swapped.get(card % 4, 0) for card in cards)
        for pile, cards in position.piles.items()
    }
    return Position(piles | {"f1": piles["f4"], "f4": piles["f1"]})


@pytest.mark.parametrize("disguise", [lambda position: position, of_no_numbered_hand])
@pytest.mark.parametrize("layout", [Writer.columns_upside_down, Writer.gapless_rows_after_colons])
def test_a_text_that_could_mean_two_boards_is_never_certainly_the_wrong_one(layout, disguise):
    offered = 0
    for chance in map(Random, range(SEEDS)):
        position = disguise(a_position(chance))
        text = Writer(position, chance).text(layout)
        try:
            board = written_board(text)
        except UnreadableError:
            continue
        if certain := board.readings.certain:
            assert board.position(certain) == position, text
        offered += position in map(board.position, board.readings.by_way.values())
    assert offered >= (0.95 if layout is Writer.columns_upside_down else 0.2) * SEEDS
