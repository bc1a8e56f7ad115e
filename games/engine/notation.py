"""Positions and moves as the text that people and other programs read."""

from collections.abc import Iterable

from games.engine.cards import CODE, DOWN, is_down
from games.engine.packing import pack_move
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, TURN, Move, Position
from games.engine.rules import Rules


def write_columns(position: Position) -> str:
    """A line for each column, buried card first, after one for the stock if the game has it."""
    columns = (cards for pile, cards in position.piles.items() if pile[0] == COLUMN)
    lines = [
        " ".join(f"<{CODE[card - DOWN]}>" if is_down(card) else CODE[card] for card in cards)
        for cards in columns
    ]
    if STOCK in position.piles:
        lines.insert(
            0, " ".join(["Stock:", *(CODE[card - DOWN] for card in reversed(position[STOCK]))])
        )
    return "\n".join(lines)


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
        written.append(write_move(position, move))
        position = rules.apply(position, move)
    return written
