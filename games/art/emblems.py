"""The pictures on the profile's badges: a motif of 17 by 17 stitches on a round patch."""

from functools import cache

from .pen import PAPER
from .stitches import THREADS, half, quarter, texture, whole

CORNFLOWER = "#1f56b0"
"""The colour of the "+" thread."""
HEM = (
    f'<circle r="12" fill="none" stroke="{THREADS["r"]}" stroke-width=".7" pathLength="48" '
    'stroke-dasharray="1.3 .7"/>'
)

POPPY = """
......rrr
.....rrrr
...rr.rrr
..rrrr.rr
..rrrrrkk
..rrrrkky
..rrrrrkk
...rr.rrr
.....rrrr
......rrr
........g
..ggg...g
..gggg..g
...gggg.g
.....gggg
........g
........g
"""

WHEAT = """
........y
.....h.yy
.....h.yy
...h.yy.y
...h.yyyh
...h..yyh
....yy..h
....yyy.h
.....yyyh
....y..yh
....yyy.h
.....yyyh
.gg....yh
..ggg...h
...ggg..h
.....gg.h
.......gh
"""

GUELDER_ROSE = """
....g...h
..g.gg..h
..ggggg.h
.gggggggh
...gggg.h
..gg...hh
......h.h
...rrr.rr
...rkr.rk
...rrr.rr
.........
.....rrr.
.....rkr.
.....rrr.
........r
.......rk
........r
"""

STAR = """
....r....
....rr...
....rrr.k
...yrrrr.
rrrr.rrr.
.rrrr.rr.
..rrrr.r.
...rrrr.k
..k....ky
"""

TREE = """
........r
.......rr
......rry
.......rr
..+.....r
.+++....g
++y++.g.g
.+++..ggg
..+g....g
....g...g
..gg.g..g
...gg.g.g
.......gg
....hhhhh
.....hyhy
.....hhhh
......hhh
"""

SUN = """
........r
........r
..r..y..r
...r..y..
....r..yy
..y...yyy
...y.yyyy
....yyyyr
rrr.yyyrr
"""

MOON = """
......++++.......
....++++.........
...++++.....y....
..++++......y....
.+++++....yyyyy..
.++++.......y....
+++++.......y....
+++++............
+++++..........y.
+++++....y....yyy
++++++.........y.
.+++++...........
.+++++++.......+.
..++++++++...+++.
...++++++++++++..
....++++++++++...
......++++++.....
"""

OWL = """
...h.....
...hh....
...hhhhhh
...hyyyhh
..hyoooyh
..hyokoyh
..hyoooyh
...hyyyhr
..hhhhhhr
..hhhssss
..hhhshsh
..hhhssss
...hhhshs
....hhsss
.....hhhh
..ggggygg
.gg...y..
"""

RAINBOW = """
.........
.........
.........
......rrr
....rrrrr
..rrrryyy
.rrryyyyy
.rryyyggg
rryyggggg
rryygg+++
rryyg++..
rryyg+...
.........
..r.r.r.r
.........
.........
.........
"""

MOTIFS = {
    "poppy": (half, POPPY),
    "wheat": (half, WHEAT),
    "guelder-rose": (half, GUELDER_ROSE),
    "star": (quarter, STAR),
    "tree": (half, TREE),
    "sun": (quarter, SUN),
    "moon": (whole, MOON),
    "owl": (half, OWL),
    "rainbow": (half, RAINBOW),
}


@cache
def emblem(motif: str) -> str:
    """An <svg> to be inlined once in a page, where `<use href="#emblem-MOTIF">` repeats it."""
    sew, chart = MOTIFS[motif]
    weave = f"{motif}-weave"
    return (
        f'<svg class="patch" aria-hidden="true"><svg id="emblem-{motif}" viewBox="-13 -13 26 26">'
        f'<circle r="13" fill="{PAPER}"/>{HEM}<g stroke="{CORNFLOWER}">{sew(motif, chart)}</g>'
        f"{texture(weave, PAPER, 17, 17)}</svg></svg>"
    )
