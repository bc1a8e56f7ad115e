"""Lays out the 52 faces, and gathers them into the sprite.

A card on the table is one path, its paper. Its index and its body are markers on that path, which
a browser draws from the sprite's one copy. A `<use>` would be copied and styled at every move.

art.css gives the classes their meaning: `a-large` and `a-small` show in one look only,
`a-rank` and `a-suit` size the index, and `a-C`, `a-D`, `a-H` and `a-S` set the inks.
`a-plain` takes the place of `a-picture` on the plain cards.
`a-latin` and `a-cyrillic` are the two alphabets.
"""

from functools import cache

from . import charts
from .glyphs import CYRILLIC_RANKS, RANKS, SUITS
from .stitches import half, quarter, whole

CARD = "0 0 100 145"
AGAIN = (
    '<path fill="none" stroke="currentColor" stroke-width="11" stroke-linecap="round" '
    'stroke-linejoin="round" d="M88 58a38 38 0 1 1-13-34l11 10M87 8v27H60"/>'
)
SQUARE = "0 0 100 100"
PAPER = "M0 0h100v145H0z"

# Pips are laid out in the units of the suit outlines, where one is 100 tall. All stand
# upright, as there is no second index to read the card upside down by.
PIP_ROWS = {"one": [-50], "pair": [-160, 60], "wide": [-178, 78]}

# (part, y), where a part is a row or an earlier layout.
PIP_LAYOUTS = {
    "2": [("one", 25), ("one", 245)],
    "3": [("one", 0), ("one", 135), ("one", 270)],
    "4": [("pair", 0), ("pair", 270)],
    "5": [("4", 0), ("one", 135)],
    "6": [("4", 0), ("pair", 135)],
    "7": [("6", 0), ("one", 67)],
    "8": [("7", 0), ("one", 203)],
    "sides": [("wide", 0), ("wide", 112), ("wide", 224), ("wide", 336)],
    "9": [("sides", 0), ("one", 168)],
    "T": [("sides", 0), ("one", 56), ("one", 280)],
}


@cache
def face(code: str, shows: str) -> str:
    """A card's picture, as client/board/faces.js repaints it. A back is its CSS background.

    A covered card shows its `index` alone, so that no half pip peeps out. In a fan, where the
    next card covers its suit, it shows that again at its `side`.
    """
    body = {"whole": f"{code}-body", "side": f"{code[1]}-side"}.get(shows)
    marks = f' marker-start="url(#{code})"' + f' marker-end="url(#{body})"' * bool(body)
    path = f'<path d="{PAPER}"{marks * (code != "down")}/>'
    return f'<svg class="face" viewBox="{CARD}">{path}</svg>'


@cache
def sprite() -> str:
    """The whole deck as one hidden <svg>, to be inlined in a page once."""
    parts = [
        *(f'<path id="a-{suit}" stroke="none" d="{d}"/>' for suit, d in SUITS.items()),
        *map(_ink, SUITS),
        whole("J", charts.JACK),
        half("Q", charts.QUEEN),
        half("K", charts.KING),
        quarter("A", charts.WREATH),
        quarter("rosette", charts.ROSETTE),
        texture("weave", charts.PAPER, 25, 25),
        *(_marker(f"a-m{suit}", suit, _use(suit)) for suit in SUITS),
        *(_marker(f"{suit}-side", suit, _placed(5, 54, 0.36, _use(suit))) for suit in SUITS),
        *(_index(rank, suit) + _body(rank, suit) for suit in SUITS for rank in RANKS),
    ]
    symbols = [
        *(_symbol(f"suit-{suit}", SQUARE, _use(suit, ' fill="currentColor"')) for suit in SUITS),
        _symbol("rosette", SQUARE, _placed(50, 50, 5.8, _use("rosette"))),
        _symbol("again", SQUARE, AGAIN),
    ]
    return (
        '<svg class="sprite" aria-hidden="true" width="0" height="0">'
        f"<defs>{''.join(parts)}</defs>{''.join(symbols)}</svg>"
    )


def back_cloth(colour: str, stitching: str) -> str:
    """A back: 29 by 43 stitches on a cloth that leaves a margin of card."""
    cloth = f'<rect x="4" y="4" width="92" height="137" rx="5" fill="{colour}"/>'
    return cloth + _placed(50, 72.5, 3, stitching)


def _ink(suit: str) -> str:
    """A gradient of one colour: forced dark mode turns a small card's plain black to white."""
    return (
        f'<linearGradient id="a-ink{suit}" gradientUnits="userSpaceOnUse">'
        f'<stop class="a-{suit}" stop-color="currentColor"/></linearGradient>'
    )


def _rank(rank: str, suit: str) -> str:
    cyrillic = CYRILLIC_RANKS.get(rank)
    alphabets = (
        {" a-latin": RANKS[rank], " a-cyrillic": cyrillic} if cyrillic else {"": RANKS[rank]}
    )
    return "".join(
        f'<path stroke="url(#a-ink{suit})" class="a-rank{alphabet}" d="{d}"/>'
        for alphabet, d in alphabets.items()
    )


def _index(rank: str, suit: str) -> str:
    inks = f'<path d="{SUITS[suit]}" class="a-suit"/>{_rank(rank, suit)}'
    return _marker(rank + suit, suit, inks)


def _body(rank: str, suit: str) -> str:
    pip = f'<path d="{SUITS[suit]}"'
    if rank in PIP_LAYOUTS:
        body = _pips(rank, suit) + f'{pip} class="a-small a-pip"/>'
    else:
        picture = _placed(50, 95, 3.5 if rank == "A" else 3.6, _use(rank) + _use("weave"))
        picture += _placed(29, 74, 0.42, _use(suit)) * (rank == "A")
        body = f'<g class="a-picture a-{suit}">{picture}</g>{pip} class="a-plain a-pip"/>'
    return _marker(f"{rank}{suit}-body", suit, body)


def _marker(name: str, suit: str, content: str) -> str:
    return f'<marker id="{name}" fill="url(#a-ink{suit})" overflow="visible">{content}</marker>'


def _pips(rank: str, suit: str) -> str:
    """An unseen line, with a pip at each of its points."""
    markers = " ".join(f'marker-{end}="url(#a-m{suit})"' for end in ("start", "mid", "end"))
    points = " ".join(f"{x} {y}" for x, y in _pip_places(rank))
    placing = f"translate(50 50)scale({0.2 if rank in '9T' else 0.235})"
    return f'<path {markers} class="a-large" fill="none" transform="{placing}" d="M{points}"/>'


def _pip_places(layout: str) -> list[tuple[int, int]]:
    if layout in PIP_ROWS:
        return [(x, 0) for x in PIP_ROWS[layout]]
    return [(x, y + down) for part, down in PIP_LAYOUTS[layout] for x, y in _pip_places(part)]


def texture(name: str, cloth: str, width: int, height: int) -> str:
    """An overlay that notches each side of every stitch with the cloth, leaving a cross."""
    return (
        f'<pattern id="a-{name}-tile" x=".5" y=".5" width="1" height="1"'
        ' patternUnits="userSpaceOnUse">'
        f'<path fill="{cloth}" opacity=".3" d="M.3 0h.4L.3 1h.4zM0 .3v.4L1 .3v.4z"/></pattern>'
        f'<path id="a-{name}" class="a-large" fill="url(#a-{name}-tile)" stroke="none"'
        f' d="m{-width / 2} {-height / 2}h{width}v{height}h-{width}"/>'
    )


def _symbol(name: str, box: str, content: str) -> str:
    return f'<symbol id="{name}" viewBox="{box}">{content}</symbol>'


def _placed(x: float, y: float, scale: float, content: str) -> str:
    return f'<g transform="translate({x} {y})scale({scale})">{content}</g>'


def _use(name: str, attributes: str = "") -> str:
    return f'<use href="#a-{name}"{attributes}/>'
