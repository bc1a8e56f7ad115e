"""A variant's table as a tiny SVG file. tests/make_pictures.py writes them."""

from pathlib import Path

from games.art.glyphs import SUITS as SUIT_PATHS
from games.engine.cards import IS_RED, SUIT, SUITS, is_down
from games.kinds import game_of
from games.rendering.pictures import CARD_HEIGHT, card_tops, pictured_table, table_size

FOLDER = Path(__file__).parents[1] / "static/games/thumbnails"
FELT, PLACE, PAPER, RED, BLACK = "#11603f", "#4b9473", "#fffdf8", "#c4121f", "#1b1b22"
STEP = 20
"""From one column to the next."""


def thumbnail(variant: str) -> str:
    table = pictured_table(variant)
    across, down = (size * STEP for size in table_size(table))
    width = round(max(across + STEP, (down + STEP) * 1.4))
    height, left = round(width / 1.4), round((width - across) / 2)
    places = cards = ""
    indices = {RED: "", BLACK: ""}
    for spot, pile in sorted(table.values(), key=lambda one: one[0].y):
        x, tops = left + round(spot.x * STEP / 2) + 1, card_tops(spot, pile)
        ys = [round((top + 0.5) * STEP) for top in tops]
        if not pile:
            places += _card(x, ys[0])
            continue
        if is_down(pile[0]) and (spot.spread == "column" or is_down(pile[-1])):
            cards += f'<path fill="{RED}" d="{_card(x, ys[0], ys[-1] - ys[0])}"/>'
        if not is_down(pile[-1]):
            top = next(y for y, card in zip(ys, pile, strict=True) if not is_down(card))
            ink = RED if IS_RED[pile[-1]] else BLACK
            for y, card in zip(ys, pile[:-1], strict=False):
                if y < ys[-1] and not is_down(card):
                    indices[RED if IS_RED[card] else BLACK] += f"M{x + 4} {y + 5}h10"
            cards += f'<path d="{_card(x, top, ys[-1] - top)}"/>'
            cards += f'<path fill="{ink}" stroke="none" d="M{x + 9} {ys[-1] + 7}l6 7-6 7-6-7"/>'
    cards += "".join(
        f'<path stroke="{ink}" stroke-width="4" d="{path}"/>'
        for ink, path in indices.items()
        if path
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<path fill="{FELT}" d="M0 0H{width}V{height}H0"/>'
        f'<g fill="{PAPER}" stroke="{FELT}" stroke-width="2">'
        f'<path fill="{PLACE}" d="{places}"/>{cards}'
        f'<g transform="scale({width / 700:.3f})" stroke-width="8">{_mark(variant)}</g></g></svg>\n'
    )


def _card(x: int, y: int, longer: int = 0) -> str:
    return f"M{x} {y}h18v{round(CARD_HEIGHT * 19) + longer}h-18z"


def _mark(variant: str) -> str:
    """What tells it from its siblings is too small to see in the table, so it is drawn large."""
    siblings = {one: _traits(one) for one in game_of(variant).variants}
    suits, fanned = siblings[variant]
    if len({traits[0] for traits in siblings.values()}) > 1:
        left = 350 - 75 * len(suits)
        pips = (_pip(suit, left + 150 * place + 5, 330, 1.4) for place, suit in enumerate(suits))
        return _paper(left - 15, 315, 150 * len(suits) + 30, 170) + "".join(pips)
    if fanned > 1:
        fan = (_paper(40 + 70 * place, 300, 125, 180) for place in range(fanned))
        return "".join(fan) + _pip("H", 70 * fanned - 12, 345, 0.9)
    return ""


def _paper(x: int, y: int, width: int, height: int) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="16"/>'


def _pip(suit: str, x: int, y: int, scale: float) -> str:
    ink, placing = RED if suit in "DH" else BLACK, f"translate({x} {y})scale({scale})"
    return f'<path fill="{ink}" stroke="none" transform="{placing}" d="{SUIT_PATHS[suit]}"/>'


def _traits(variant: str) -> tuple[str, int]:
    """Its suits, and how many cards its waste shows."""
    table = pictured_table(variant).values()
    suits = {SUITS[SUIT[card]] for _spot, cards in table for card in cards}
    fans = [spot.shown for spot, _cards in table if spot.spread == "fan"]
    return "".join(suit for suit in "SHCD" if suit in suits), max(fans, default=1)
