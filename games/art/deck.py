"""Lays out the 52 faces and the back, and gathers them into the sprite.

art.css gives the classes their meaning: `a-large` and `a-small` show in one look only,
`a-rank` and `a-suit` size the index, and `a-C`, `a-D`, `a-H` and `a-S` set the inks.
`a-plain` takes the place of `a-picture` on the plain cards.
`a-body` is all below the index, which a covered card hides so that no half pip peeps out.
`a-latin` and `a-cyrillic` are the two alphabets, and `a-back` gives way to a back from backs.py.

A browser copies a symbol's elements into each card, and again whenever the card moves. So a face
has few, and its picture is a marker, which is drawn from one shared copy.
"""

from functools import cache

from . import charts
from .glyphs import CYRILLIC_RANKS, RANKS, SUITS
from .stitches import half, quarter, whole

CARD = "0 0 100 145"
CROPPED = ' preserveAspectRatio="xMidYMin slice"'
"""A face with too little height loses its foot, and keeps its size."""
AGAIN = (
    '<path fill="none" stroke="currentColor" stroke-width="11" stroke-linecap="round" '
    'stroke-linejoin="round" d="M88 58a38 38 0 1 1-13-34l11 10M87 8v27H60"/>'
)
SQUARE = "0 0 100 100"
PAPER = '<rect class="a-paper" width="100" height="145" rx="8"/>'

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
def sprite() -> str:
    """The whole deck as one hidden <svg>, to be inlined in a page once."""
    parts = [
        *(f'<path id="a-{suit}" stroke="none" d="{d}"/>' for suit, d in SUITS.items()),
        *map(_ink, SUITS),
        whole("J", charts.JACK),
        half("Q", charts.QUEEN),
        half("K", charts.KING),
        quarter("A", charts.WREATH),
        quarter("back", charts.BACK),
        quarter("rosette", charts.ROSETTE),
        texture("weave", charts.PAPER, 25, 25),
        texture("back-weave", charts.BACK_CLOTH, 29, 43),
        *(_marker(suit, _use(suit, f' fill="url(#a-ink{suit})"')) for suit in SUITS),
        *(_picture(rank, suit) for suit in SUITS for rank in RANKS if rank not in PIP_LAYOUTS),
        _marker("picture", back_cloth(charts.BACK_CLOTH, _use("back") + _use("back-weave"))),
    ]
    symbols = [
        *(_face(rank, suit) for suit in SUITS for rank in RANKS),
        *(_symbol(f"suit-{suit}", SQUARE, _use(suit, ' fill="currentColor"')) for suit in SUITS),
        _symbol("rosette", SQUARE, _placed(50, 50, 5.8, _use("rosette"))),
        _symbol("again", SQUARE, AGAIN),
        _back(),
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


def _picture(rank: str, suit: str) -> str:
    body = _placed(50, 95, 3.5 if rank == "A" else 3.6, _use(rank) + _use("weave"))
    if rank == "A":
        body += _placed(29, 74, 0.42, _use(suit))
    return _marker(f"{rank}{suit}", f'<g class="a-{suit}" fill="url(#a-ink{suit})">{body}</g>')


def _face(rank: str, suit: str) -> str:
    pip, body = f'<path d="{SUITS[suit]}"', _marked(f"{rank}{suit}", "a-picture")
    if rank in PIP_LAYOUTS:
        body = _pips(rank, suit) + f'{pip} class="a-small a-pip"/>'
    else:
        body += f'{pip} class="a-plain a-pip"/>'
    inks = f'{pip} class="a-suit"/>{_rank(rank, suit)}<g class="a-body">{body}</g>'
    return _symbol(rank + suit, CARD, PAPER + inks, f'{CROPPED} fill="url(#a-ink{suit})"')


def _back() -> str:
    return _symbol(
        "back",
        CARD,
        PAPER.replace("a-paper", "a-paper a-back") + _marked("picture", "a-back"),
        CROPPED,
    )


def _marker(name: str, content: str) -> str:
    return f'<marker id="a-m{name}" overflow="visible">{content}</marker>'


def _marked(name: str, look: str) -> str:
    return f'<path class="{look}" marker-start="url(#a-m{name})" d="M0 0h1"/>'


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


def _symbol(name: str, box: str, content: str, attributes: str = "") -> str:
    return f'<symbol id="{name}" viewBox="{box}"{attributes}>{content}</symbol>'


def _placed(x: float, y: float, scale: float, content: str) -> str:
    return f'<g transform="translate({x} {y})scale({scale})">{content}</g>'


def _use(name: str, attributes: str = "") -> str:
    return f'<use href="#a-{name}"{attributes}/>'
