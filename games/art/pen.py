"""The few strokes that the cards' pictures are drawn with."""

PAPER = "#fffdf8"
GOLD = "#edb436"

DARK_INKS = {"k": "#33201a", "h": "#7a4320", "r": "#d21f2b", "g": "#2f7d46", "b": "#2766b8"}
"""By their ids in the sprite, which holds each as an `ink`."""
BLACK, BROWN, RED, GREEN, BLUE = (f"url(#a-{name})" for name in DARK_INKS)
SUIT = ""
"""No fill of its own, so that it takes the card's."""


def ink(name: str, stop: str) -> str:
    """A gradient of one colour, since forced dark mode turns a plain dark colour pale."""
    opening = f'<linearGradient id="a-{name}" gradientUnits="userSpaceOnUse">'
    return f"{opening}<stop {stop}/></linearGradient>"


def shape(fill: str, path: str) -> str:
    """It has the outline of the group that it is in."""
    return f'<path d="{path}" fill="{fill}"/>' if fill else f'<path d="{path}"/>'


def line(colour: str, width: float, path: str, dashes: str = "") -> str:
    """With round ends, "h0" is a dot, and dashes of no length are beads."""
    dashed = dashes and f' stroke-dasharray="{dashes}"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"{dashed}/>'


def repeated(marker: str, path: str) -> str:
    """A marker at each of a path's corners, though not at its ends."""
    return f'<path d="{path}" fill="none" stroke="none" marker-mid="url(#a-{marker})"/>'


def mirrored(name: str, *right_half: str) -> str:
    """The halves overlap a little, so that no hairline shows between them."""
    twin = use(name, ' transform="matrix(-1 0 0 1 .6 0)"')
    return f'<g id="a-{name}">{"".join(right_half)}</g>{twin}'


def use(name: str, attributes: str = "") -> str:
    return f'<use href="#a-{name}"{attributes}/>'
