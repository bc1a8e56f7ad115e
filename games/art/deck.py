"""Lays out the 52 faces, and gathers them into the sprite.

A card on the table is one path, its paper. Its index and its body are markers on that path, which
a browser draws from the sprite's one copy. A `<use>` would be copied and styled at every move.

art.css gives the classes their meaning: `a-large` and `a-small` show in one look only,
`a-rank` and `a-suit` size the index, and `a-C`, `a-D`, `a-H` and `a-S` set the colours.
`a-body` and `a-frame` fit under the index. `a-plain` takes the place of `a-picture` on the
plain cards. `a-latin` and `a-cyrillic` are the two alphabets.
"""

from functools import cache

from . import courts
from .glyphs import CYRILLIC_RANKS, RANKS, STAR, SUITS
from .pen import BLACK, DARK_INKS, GOLD, ink, repeated, use

CARD = "0 0 100 145"
AGAIN = (
    '<path fill="none" stroke="currentColor" stroke-width="11" stroke-linecap="round" '
    'stroke-linejoin="round" d="M88 58a38 38 0 1 1-13-34l11 10M87 8v27H60"/>'
)
SQUARE = "0 0 100 100"
PAPER = "M0 0h100v145H0z"

# How many pips each column has, their size, and the steps across and down, in the units of
# courts.py. All stand upright, as there is no second index to read the card upside down by.
PIPS = {
    "2": ((2,), 80, 0, 98),
    "3": ((3,), 62, 0, 66),
    "4": ((2, 2), 68, 88, 96),
    "5": ((2, 1, 2), 62, 48, 116),
    "6": ((3, 3), 56, 84, 63),
    "7": ((2, 3, 2), 54, 57, 64),
    "8": ((3, 2, 3), 51, 55, 63),
    "9": ((3, 3, 3), 50, 57, 63),
    "T": ((3, 4, 3), 44, 56, 49),
}
MIDDLE = 20
ORIGIN = "M0 1 0 0 1 0"
"""A path whose one corner is there."""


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
        *(ink(name, f'stop-color="{colour}"') for name, colour in DARK_INKS.items()),
        *(ink(f"i{suit}", f'class="a-{suit}"') for suit in SUITS),
        *(f'<path id="a-{suit}" stroke="none" d="{d}"/>' for suit, d in SUITS.items()),
        *map(_rank, RANKS),
        *map(_pips, PIPS),
        _marker("a-flower", courts.FLOWER),
        _marker("a-sprig", courts.SPRIG, ' orient="auto"'),
        f'<g id="a-bA" class="a-picture a-body">{courts.GARLAND}</g>',
        f'<g stroke="{BLACK}">',
        f'<g id="a-shirt">{courts.SHIRT}</g><g id="a-face">{courts.FACE}</g>',
        *map(_court, courts.COURTS),
        "</g>",
        *map(_suit, SUITS),
    ]
    symbols = [
        *(_symbol(f"suit-{suit}", use(suit, ' fill="currentColor"')) for suit in SUITS),
        _symbol("rosette", f'<path fill="currentColor" d="{STAR}"/>'),
        _symbol("again", AGAIN),
    ]
    return (
        '<svg class="sprite" aria-hidden="true" width="0" height="0">'
        f"<defs>{''.join(parts)}</defs>{''.join(symbols)}</svg>"
    )


def _rank(rank: str) -> str:
    if rank not in CYRILLIC_RANKS:
        return f'<path id="a-{rank}" class="a-rank" d="{RANKS[rank]}"/>'
    return (
        f'<g id="a-{rank}"><path class="a-latin a-rank" d="{RANKS[rank]}"/>'
        f'<path class="a-cyrillic a-rank" d="{CYRILLIC_RANKS[rank]}"/></g>'
    )


def _pips(rank: str) -> str:
    """An unseen line with a pip at each corner. A marker grows with its line's width."""
    columns, size, across, down = PIPS[rank]
    places = " ".join(
        f"{across * (2 * x + 1 - len(columns)) // 2} {MIDDLE + down * (2 * y + 1 - count) // 2}"
        for x, count in enumerate(columns)
        for y in range(count)
    )
    return (
        f'<path id="a-b{rank}" stroke-width="{size / 100}" class="a-large a-body"'
        f' fill="none" stroke="none" d="M0 0 {places} 0 0"/>'
    )


def _court(rank: str) -> str:
    """The layers are markers, or each suit's `<use>` would copy them while the page loads."""
    behind, robe, front = courts.COURTS[rank]
    layers = _marker(f"a-u{rank}", behind) + _marker(f"a-o{rank}", front)
    frame = f'<path class="a-frame" fill="currentColor" stroke="{GOLD}" d="M5 0V-100H95V0z"/>'
    figure = repeated(f"u{rank}", ORIGIN) + robe + repeated(f"o{rank}", ORIGIN)
    drawn = f'<g class="a-body" stroke="{BLACK}">{figure}</g>'
    return f'{layers}<g id="a-b{rank}" class="a-picture">{frame}{drawn}</g>'


def _suit(suit: str) -> str:
    """Its markers hold references alone, and so differ by a few letters."""

    def pip(classes: str) -> str:
        return use(suit, f' class="{classes}"')

    markers = [
        _marker(f"a-m{suit}", use(suit, ' x="-50" y="-50"')),
        _marker(f"{suit}-side", pip("a-side")),
        *(_marker(rank + suit, use(rank) + pip("a-suit")) for rank in RANKS),
    ]
    for rank in RANKS:
        if rank in PIPS:
            body = use(f"b{rank}", f' marker-mid="url(#a-m{suit})"') + pip("a-small a-pip")
        else:
            body = use(f"b{rank}") + pip("a-ace a-pip" if rank == "A" else "a-plain a-pip")
        markers.append(_marker(f"{rank}{suit}-body", body))
    inks = f'fill="url(#a-i{suit})" stroke="url(#a-i{suit})"'
    return f'<g class="a-{suit}" {inks}>{"".join(markers)}</g>'


def _marker(name: str, content: str, attributes: str = "") -> str:
    return f'<marker id="{name}"{attributes}>{content}</marker>'


def _symbol(name: str, content: str) -> str:
    return f'<symbol id="{name}" viewBox="{SQUARE}">{content}</symbol>'
