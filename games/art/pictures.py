"""A game's table in small, for the list of games and for shared links. It needs the sprite."""

from collections.abc import Iterable, Iterator, Sequence

from games.art.deck import face
from games.engine.cards import CODE, DOWN, Card, is_down
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, Cards
from games.engine.variants import VARIANTS

_WIDTH, _HEIGHT, PITCH = 100, 145, 110
_STRIP = {False: 42, True: 24}
"""How much shows of a covered card, by whether it is face down."""
_SHAPE = 1200 / 630


def columns_picture(variant: str, hand: int) -> str:
    """For a game of columns, under its cells or stock and its foundations."""
    piles = VARIANTS[variant].deal(hand).piles
    columns = [cards for pile, cards in piles.items() if pile[0] == COLUMN]
    cells, homes = (sum(pile[0] == kind for pile in piles) for kind in (CELL, FOUNDATION))
    cards = [(DOWN, 0, 0)] * (STOCK in piles)
    for place, column in enumerate(columns):
        cards += [(card, place * PITCH, y) for card, y in _fanned(column)]
    return picture(cards, [*range(cells), *range(len(columns) - homes, len(columns))])


def picture(cards: Sequence[tuple[Card, int, int]], empty_places: Iterable[int] = ()) -> str:
    """Each card comes with its x and y. The empty places are counted along the top row."""
    parts = [*map(_place, empty_places), *(_card(*one) for one in cards)]
    wide = max(x for _card, x, _y in cards) + _WIDTH
    high = max(y for _card, _x, y in cards) + _HEIGHT
    height = round(max(high, wide / _SHAPE) * 1.1)
    width = round(height * _SHAPE)
    box = f"{(wide - width) // 2} {(high - height) // 2} {width} {height}"
    return f'<svg class="picture" viewBox="{box}" aria-hidden="true">{"".join(parts)}</svg>'


def _fanned(cards: Cards) -> Iterator[tuple[int, int]]:
    y = _HEIGHT + 20
    for card in cards:
        yield card, y
        y += _STRIP[is_down(card)]


def _place(place: int) -> str:
    return f'<rect class="place" x="{place * PITCH}" width="{_WIDTH}" height="{_HEIGHT}" rx="8"/>'


def _card(card: int, x: int, y: int) -> str:
    box = f'x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}"'
    drawn = face(CODE[card], "whole").replace("<svg", f"<svg {box}")
    kind = ' class="down"' * is_down(card)
    return f'<g class="card">{drawn}</g><rect{kind} {box} rx="8"/>'
