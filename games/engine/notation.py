"""Positions and moves as the text that people and other programs read."""

from collections.abc import Iterable

from games.engine.cards import CODE, DOWN, Card, is_down
from games.engine.packing import pack_move
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, TURN, WASTE, Move, Position
from games.engine.rules import Rules


def write_deal(rules: Rules, position: Position) -> str:
    """The stock in drawing order and the waste, if they hold cards, then each row or column."""
    stock, waste = (position.piles.get(pile, ()) for pile in (STOCK, WASTE))
    held = {"Stock": [card % DOWN for card in reversed(stock)], "Waste": waste}
    lines = [f"{name}: {_write_cards(cards)}" for name, cards in held.items() if cards]
    rows = [_write_cards(card for pile in row for card in position[pile]) for row in rules.rows]
    return "\n".join([*lines, *(rows or [write_columns(position)])])


def write_columns(position: Position) -> str:
    """A line for each column, buried card first."""
    columns = (cards for pile, cards in position.piles.items() if pile[0] == COLUMN)
    return "\n".join(map(_write_cards, columns))


def _write_cards(cards: Iterable[Card]) -> str:
    return " ".join(f"<{CODE[card - DOWN]}>" if is_down(card) else CODE[card] for card in cards)


def write_board(position: Position) -> str:
    """A whole FreeCell position, in the form that fc-solve reads too."""
    piles = position.piles.items()
    home = [CODE[cards[-1]] for pile, cards in piles if pile[0] == FOUNDATION and cards]
    cells = [CODE[cards[0]] if cards else "-" for pile, cards in piles if pile[0] == CELL]
    return "\n".join(
        [
            " ".join(["Foundations:", *(f"{suit}-{rank}" for rank, suit in map(tuple, home))]),
            " ".join(["Freecells:", *cells]),
            *(f": {column}".strip() for column in write_columns(position).split("\n")),
        ]
    )


def write_move(position: Position, move: Move) -> str:
    """Columns are 1-8, cells a-d and home h. Into an empty column, v and the count follow."""
    source, target, size = tuple(pack_move(move))
    if move == TURN:
        return source
    if move.target[0] == FOUNDATION:
        return source + "h"
    counted = move.source[0] == move.target[0] == COLUMN and not position[move.target]
    return source + target + (f"v{size}" if counted else "")


def write_line(rules: Rules, position: Position, line: Iterable[Move]) -> list[str]:
    written = []
    for move in line:
        own = move != TURN and rules.move_code(position, move)
        written.append(own or write_move(position, move))
        position = rules.apply(position, move)
    return written
