"""Where a game's piles lie. The browser fits a plan to the screen: client/board/layout.js."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from games.engine.places import Row
from games.engine.position import Pile

Spread = Literal["", "column", "fan", "deals", "overlapped", "pairs"]
"""Squared up; down the table; its top cards side by side; one back for each deal that is left;
a place in rows that overlap; squared up, by cards that fly there together."""


class Spot(NamedTuple):
    """In half steps from the top left. Two steps clear a card, and one makes rows overlap.

    A first plan has whole numbers, since board.css lays it out too.
    """

    x: float
    y: float
    spread: Spread = ""
    shown: int = 1
    """How many cards a fan shows, or a deal takes."""


class Plan(NamedTuple):
    spots: Mapping[Pile, Spot]
    depth: int = 0
    """How many covered cards a usual game's longest column has. Cards are sized to show them."""


def row(piles: Iterable[Pile], x: float, y: float, spread: Spread = "") -> dict[Pile, Spot]:
    """
    >>> row(["f1", "f2"], 6, 0)
    {'f1': Spot(x=6, y=0, spread='', shown=1), 'f2': Spot(x=8, y=0, spread='', shown=1)}
    """
    return {pile: Spot(x + 2 * place, y, spread) for place, pile in enumerate(piles)}


def overlapping(rows: Sequence[Row], x: float = 0) -> dict[Pile, Spot]:
    return {
        place: Spot(x + offset, y, "overlapped")
        for y, places in enumerate(rows)
        for place, offset in places.items()
    }


def covered_spots(filled: Collection[Spot]) -> set[Spot]:
    """Of the spots that hold a card, those on which the next row lies.

    >>> covered_spots([Spot(x, y, "overlapped") for x, y in [(1, 0), (3, 0), (0, 1)]])
    {Spot(x=1, y=0, spread='overlapped', shown=1)}
    """
    rows = {spot for spot in filled if spot.spread == "overlapped"}
    return rows & {Spot(x + side, y - 1, spread) for x, y, spread, _ in rows for side in (-1, 1)}
