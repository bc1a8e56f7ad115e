"""Turns a chart into an SVG group in which a stitch is one unit and the centre is the origin.

In a chart one character is one stitch, and a dot is bare cloth. The last column of a half (and
a quarter's last row) lies on the axis, so it appears once in the finished picture.
"""

import re

from .pen import PAPER

# In sewing order: a later thread may cover an earlier one.
THREADS = {
    "s": "#f7cfa6",  # skin
    "w": "#e6dfd0",  # linen
    "#": "currentColor",  # the text's colour
    "h": "#6b3d1e",  # hair
    "e": "#7c828c",  # grey hair and lambskin
    "g": "#2f7d46",  # leaves
    "y": "#e5a51c",  # gold
    "+": None,  # the stroke of the group around it
    "p": "#ee9c84",  # blush
    "r": "#c4121f",  # lips and beads
    "k": "#1b1b22",  # black
    "o": PAPER,
}


def whole(name: str, chart: str) -> str:
    """Define `a-{name}` from a chart of the entire picture."""
    rows = chart.split()
    return f'<g id="a-{name}">{_sew(rows, len(rows[0]) // 2, len(rows) // 2)}</g>'


def half(name: str, chart: str) -> str:
    """Define `a-{name}` from a chart of its left half."""
    rows = chart.split()
    return _mirrored(name, _sew(rows, len(rows[0]) - 1, len(rows) // 2), "-1 1")


def quarter(name: str, chart: str) -> str:
    """Define `a-{name}` from a chart of its top left quarter."""
    rows = chart.split()
    upper = _mirrored(f"{name}-", _sew(rows, len(rows[0]) - 1, len(rows) - 1), "-1 1")
    return _mirrored(name, upper, "1 -1")


def runs(rows: list[str], thread: str, covered_by: str, centre: tuple[int, int]) -> str:
    """Path data that draws one thread as horizontal lines a stitch thick.

    A line carries on beneath stitches that will cover it, which saves bytes and leaves no
    hairline of paper between the colours. Moves are relative because they then repeat.

    >>> runs(["#y#", ".#."], "#", covered_by="y", centre=(1, 0))
    'm-1.5 0h3m-2 1h1'
    """
    own = re.escape(thread)
    run = re.compile(f"{own}(?:[{own}{re.escape(covered_by)}]*{own})?")
    data = ""
    pen_x, pen_y = centre[0] + 0.5, centre[1]
    for y, row in enumerate(rows):
        for match in run.finditer(row):
            start, end = match.span()
            data += f"m{start - pen_x:g} {y - pen_y}h{end - start}"
            pen_x, pen_y = end, y
    return data


def texture(name: str, cloth: str, width: int, height: int) -> str:
    """An overlay that notches each side of every stitch with the cloth, leaving a cross."""
    return (
        f'<pattern id="a-{name}-tile" x=".5" y=".5" width="1" height="1"'
        ' patternUnits="userSpaceOnUse">'
        f'<path fill="{cloth}" opacity=".3" d="M.3 0h.4L.3 1h.4zM0 .3v.4L1 .3v.4z"/></pattern>'
        f'<path id="a-{name}" fill="url(#a-{name}-tile)" stroke="none"'
        f' d="m{-width / 2} {-height / 2}h{width}v{height}h-{width}"/>'
    )


def _sew(rows: list[str], centre_x: int, centre_y: int) -> str:
    paths = ""
    order = "".join(THREADS)
    for position, (thread, colour) in enumerate(THREADS.items()):
        if data := runs(rows, thread, order[position + 1 :], (centre_x, centre_y)):
            stroke = f' stroke="{colour}"' if colour else ""
            paths += f'<path{stroke} d="{data}"/>'
    return paths


def _mirrored(name: str, content: str, scale: str) -> str:
    return (
        f'<g id="a-{name}"><g id="a-{name}_">{content}</g>'
        f'<use href="#a-{name}_" transform="scale({scale})"/></g>'
    )
