"""Freecell Solver, as an outside judge. Debian's package is freecell-solver-bin."""

import resource
import shutil
import subprocess

from games.engine.freecell import CELLS
from games.engine.notation import write_board
from tests.needs import missing

FAST = ("-l", "lg")
# Only with -sel does it tell a spent budget from a lost position.
EXACT = ("-to", "01ABCDE", "-sp", "r:tf", "-sel")


def run(position, *options):
    """Its output, and the CPU seconds of its process."""
    program = shutil.which("fc-solve") or missing("fc-solve is needed as a judge of the solver")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    cells = sum(cell in position.piles for cell in CELLS)
    command = [program, "--freecells-num", str(cells), *options]
    done = subprocess.run(
        command, input=write_board(position) + "\n", capture_output=True, text=True
    )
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
