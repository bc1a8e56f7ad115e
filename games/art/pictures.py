"""Each game's table in small, for the list of games and for shared links. It needs the sprite."""

from collections.abc import Iterator
from functools import cache

from games.engine.cards import CODE, DOWN, is_down
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, Cards
from games.engine.variants import VARIANTS

_HANDS = {"freecell": ("freecell", 617), "klondike": ("klondike", 12), "spider": ("spider-2", 12)}
_WIDTH, _HEIGHT, _PITCH = 100, 145, 110
_STRIP = {False: 42, True: 24}
"""How much shows of a covered card, by whether it is face down."""
_SHAPE = 1200 / 630


@cache
def game_picture(game: str) -> str:
    variant, hand = _HANDS[game]
    piles = VARIANTS[variant].deal(hand).piles
    columns = [cards for pile, cards in piles.items() if pile[0] == COLUMN]
    cells, homes = (sum(pile[0] == kind for pile in piles) for kind in (CELL, FOUNDATION))
    parts = [_place(place) for place in range(cells)]
    parts += [_place(place) for place in range(len(columns) - homes, len(columns))]
    parts += [_card(DOWN, 0, 0)] * (STOCK in piles)
    for place, cards in enumerate(columns):
        parts += [_card(card, place * _PITCH, y) for card, y in _fanned(cards)]

    wide = len(columns) * _PITCH - (_PITCH - _WIDTH)
    high = max(y for cards in columns for _card, y in _fanned(cards)) + _HEIGHT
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
    return f'<rect class="place" x="{place * _PITCH}" width="{_WIDTH}" height="{_HEIGHT}" rx="8"/>'


def _card(card: int, x: int, y: int) -> str:
    box = f'x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}"'
    return f'<use href="#{"back" if is_down(card) else CODE[card]}" {box}/><rect {box} rx="8"/>'
