"""Freecell Solver, as an outside judge. Debian's package is freecell-solver-bin."""

import resource
import shutil
import subprocess

from games.engine.cards import RANKS, SUITS
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS
from tests.hands import codes
from tests.needs import missing

FAST = ("-l", "lg")
# Only with -sel does it tell a spent budget from a lost position.
EXACT = ("-to", "01ABCDE", "-sp", "r:tf", "-sel")


def cells_of(position):
    return [position[cell] for cell in CELLS if cell in position.piles]


def board_text(position):
    home = zip(SUITS, (len(position[pile]) for pile in FOUNDATIONS), strict=True)
    return "\n".join(
        [
            "Foundations: " + " ".join(f"{suit}-{f'0{RANKS}'[height]}" for suit, height in home),
            "Freecells: " + " ".join(codes(cell) or "-" for cell in cells_of(position)),
            *(f": {codes(position[pile])}".strip() for pile in COLUMNS),
            "",
        ]
    )


def run(position, *options):
    """Its output, and the CPU seconds of its process."""
    program = shutil.which("fc-solve") or missing("fc-solve is needed as a judge of the solver")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [program, "--freecells-num", str(len(cells_of(position))), *options]
    done = subprocess.run(command, input=board_text(position), capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def verdict(position, *options, most=2_000_000):
    """Its exact search can wander in an easy position, so the fast one goes first."""
    if "This game is solveable" in run(position, *FAST, "-m", "-mi", "20000", *options)[0]:
        return "winnable"
    output, _ = run(position, *EXACT, "-m", "-mi", str(most), *options)
    if "This game is solveable" in output:
        return "winnable"
    assert "could not solve" in output or "Iterations count exceeded" in output, output
    return "lost" if "could not solve" in output else "unknown"
