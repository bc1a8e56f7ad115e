"""The backs of the cards. Each is a file, so only the one in use is fetched.

Run `python -m games.art.backs` after changing one. The origin is the middle of the card.
"""

from pathlib import Path

from .glyphs import STAR
from .pen import GOLD, PAPER, line, mirrored, shape, use

FOLDER = Path(__file__).parents[1] / "static/games/backs"
POPPY = "#e23b34"


def _star(colour: str, size: float, y: int = 0) -> str:
    placing = f"translate(0 {y})scale({size / 100})translate(-50-50)"
    return f'<path fill="{colour}" transform="{placing}" d="{STAR}"/>'


def _ring(name: str, count: int, petal: str) -> str:
    turns = (use(name, f' transform="rotate({360 * n / count:g})"') for n in range(1, count))
    return f'<g id="a-{name}">{petal}</g>{"".join(turns)}'


def _lozenge(cloth: str, hem: str) -> str:
    stitches = line(PAPER, 1.5, "M0-40 33 0 0 40-33 0z", "0 3.05")
    return f'<path fill="{cloth}" stroke="{hem}" d="M0-46 38 0 0 46-38 0z"/>{stitches}'


def _roundel(cloth: str) -> str:
    return f'<ellipse rx="35" ry="42" fill="{cloth}" stroke="{GOLD}"/>'


_LEAVES = (
    "M0 0q2-9 11-9Q9 0 0 0M0 14Q6 3 16 5 11 15 0 14M0 27q9-9 20-5Q11 31 0 27M0-13q1-8 8-9 0 8-8 9"
)
_BRANCHES = "M0 35V-24M0-8Q14-12 17-20M0 7Q18 2 24-6M0 21Q18 20 25 11M0 35H9"
_BLOSSOMS = "M0-30h0M17-21h0M24-7h0M25 10h0"

# The cloth, the trellis that is woven into it, and the ornament.
BACKS = {
    "red": (
        "#a8162a",
        "#c93f4a",
        _lozenge("#7d0e1e", GOLD) + _star(PAPER, 40) + _star(GOLD, 9, -27) + _star(GOLD, 9, 27),
    ),
    "blue": (
        "#174a9c",
        "#3f70bf",
        f'<circle r="36" fill="#0f3474" stroke="{GOLD}"/>'
        + _ring(
            "petal",
            12,
            shape("#e8891c", "M3-12Q1-24 8-30 12-21 3-12")
            + shape("#ffd04a", "M0-10Q-9-22 0-33 9-22 0-10"),
        )
        + '<circle r="13" fill="#4a2812"/>'
        + line(GOLD, 1.6, "M0-9A9 9 0 1 1-.1-9M0-4.5A4.5 4.5 0 1 1-.1-4.5M0 0h0", "0 3.53"),
    ),
    "green": (
        "#14573a",
        "#377c5a",
        _roundel("#0c3d28")
        + mirrored(
            "tree",
            shape("#9fd39a", _LEAVES),
            line(GOLD, 1.5, _BRANCHES),
            line(POPPY, 10, _BLOSSOMS),
            line(PAPER, 3.5, _BLOSSOMS),
        ),
    ),
    "night": (
        "#1b1b22",
        "#4a3a42",
        _lozenge("#1b1b22", POPPY) + _star(POPPY, 40) + _star(PAPER, 9, -27) + _star(PAPER, 9, 27),
    ),
}


def picture(name: str) -> str:
    cloth, weave, ornament = BACKS[name]
    # Dashes draw the trellis, since a <pattern> is slow to paint and blurs.
    trellis = "".join(
        f'<path stroke="{weave}" stroke-width="200" stroke-dasharray=".8 5.2" stroke-linecap="butt"'
        f' d="M{-side * 57} -57 {side * 57} 57"/>'
        for side in (1, -1)
    )
    diamonds = "l4-4 4 4-4 4zm8 0" * 10
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -72.5 100 145"'
        ' stroke-linecap="round">'
        f"{shape(cloth, 'M-50-73H50V73H-50')}{trellis}"
        f"{line(cloth, 13, 'M-50-62.5H50M-50 62.5H50M-47-60V60M47-60V60')}"
        f'<rect x="-50" y="-72.5" width="100" height="145" rx="8" fill="none" stroke="{PAPER}"'
        ' stroke-width="7"/>'
        f"{shape(PAPER, f'M-40-62{diamonds}M-40 62{diamonds}')}"
        f"{line(GOLD, 1, 'M-41-55H41V55H-41z')}{ornament}</svg>\n"
    )


if __name__ == "__main__":
    for back in BACKS:
        (FOLDER / f"{back}.svg").write_text(picture(back))
