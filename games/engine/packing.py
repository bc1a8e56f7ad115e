"""Moves and positions as short, URL-safe text. Saved games hold it: only ever add to it."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_letters, digits

from games.engine.position import (
    CELL,
    COLUMN,
    FOUNDATION,
    PLACE,
    STOCK,
    WASTE,
    Move,
    Pile,
    Position,
    pile_names,
)

MOVE_WIDTH = 3
MOVES_PATTERN = "(?:[0-9a-zA-P]{2}[1-9a-zA-Z])*"

_PILE_SIGNS = {
    **dict(zip(pile_names(COLUMN, 10), "1234567890", strict=True)),
    **dict(zip(pile_names(CELL, 4), "abcd", strict=True)),
    **dict(zip(pile_names(FOUNDATION, 8), "ABCDEFGH", strict=True)),
    **dict(zip(pile_names(PLACE, 28), "efghijklmnopqrtuvxyzIJKLMNOP", strict=True)),
    STOCK: "s",
    WASTE: "w",
}
_PILES = {sign: pile for pile, sign in _PILE_SIGNS.items()}
_SIZE_SIGNS = dict(enumerate(digits[1:] + ascii_letters, 1))
_SIZES = {sign: size for size, sign in _SIZE_SIGNS.items()}
_CARDS = {sign: card for card, sign in enumerate(ascii_letters)}


def pack_move(move: Move) -> str:
    """Source, target, and the number of cards: 1 to 9, then a to z, then A to Z.

    >>> pack_move(Move("t3", "c1")), pack_move(Move("t2", "t6", 10))
    ('3a1', '26a')
    """
    try:
        return _PILE_SIGNS[move.source] + _PILE_SIGNS[move.target] + _SIZE_SIGNS[move.size]
    except KeyError:
        raise ValueError(f"{move} cannot be packed") from None


def pack_moves(moves: Iterable[Move]) -> str:
    return "".join(map(pack_move, moves))


def unpack_move(text: str) -> Move:
    source, target, size = text[0], text[1], text[2]
    return Move(_PILES[source], _PILES[target], _SIZES[size])


def unpack_moves(log: str) -> Iterator[Move]:
    for start in range(0, len(log), MOVE_WIDTH):
        yield unpack_move(log[start : start + MOVE_WIDTH])


def pack_position(position: Position, piles: Sequence[Pile]) -> str:
    """A letter for each card and a hyphen between piles."""
    return "-".join("".join([ascii_letters[card] for card in position[pile]]) for pile in piles)


def unpack_position(text: str, piles: Sequence[Pile]) -> Position:
    packed = zip(piles, text.split("-"), strict=True)
    return Position({pile: tuple([_CARDS[sign] for sign in signs]) for pile, signs in packed})
