"""Layouts of 28 places in overlapping rows, where each card lies under two of the next row."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from games.engine.position import PLACE, Pile, Position, pile_names

PLACES = pile_names(PLACE, 28)
Row = Mapping[Pile, int]
"""Its places, each with its distance from the left in halves of a card."""


def rows_at(offsets: Sequence[Sequence[int]]) -> tuple[Row, ...]:
    names = iter(PLACES)
    return tuple({next(names): offset for offset in row} for row in offsets)


def covers_in(rows: Sequence[Row]) -> dict[Pile, tuple[Pile, ...]]:
    """The places that lie on each.

    >>> covers_in(rows_at([[1], [0, 2]]))
    {'p1': ('p2', 'p3'), 'p2': (), 'p3': ()}
    """
    return {
        place: tuple(other for other in below if abs(below[other] - offset) == 1)
        for row, below in pairwise([*rows, {}])
        for place, offset in row.items()
    }


def is_covered(position: Position, covers: Mapping[Pile, Sequence[Pile]], pile: Pile) -> bool:
    return any(map(position.piles.__getitem__, covers.get(pile, ())))
