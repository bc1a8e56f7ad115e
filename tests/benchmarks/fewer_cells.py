"""The solver's verdicts with fewer cells, against a published list of the cells that hands need.

FEWEST_CELLS is the path of that list: a line for each hand, with its number and its fewest cells.
FEWEST_CELLS_HANDS shortens the run.
"""

import os
from collections import Counter
from functools import partial
from pathlib import Path

from games.engine.variants import VARIANTS
from games.management.commands.solve import MOST_POSITIONS
from games.solver.catalogue import EASY, LOST, catalogue
from games.solver.freecell import FEWER_CELLS
from games.solver.search import Verdict
from games.solver.solve import solve
from tests.benchmarks.cores import on_every_core
from tests.benchmarks.cpu_budget import CpuBudget
from tests.benchmarks.figures import Figure

SECONDS = 10
HANDS = range(1, int(os.environ.get("FEWEST_CELLS_HANDS", 5000)) + 1)


def catalogued(variant, winnable):
    levels = catalogue(variant).levels
    known = [hand for hand in winnable if levels[hand]]
    wrong = sum((levels[hand] != LOST) != winnable[hand] for hand in known)
    yield Figure(f"{variant}: contradicted, of {len(known)} in the catalogue", wrong, at_most=0)


def verdict_on(variant, hand):
    return solve(variant, VARIANTS[variant].deal(hand), CpuBudget(SECONDS, MOST_POSITIONS)).verdict


def solved(variant, winnable):
    verdicts = on_every_core(partial(verdict_on, variant), HANDS)
    counts = Counter(verdicts)
    wrong = sum(
        verdict is (Verdict.LOST if winnable[hand] else Verdict.WINNABLE)
        for hand, verdict in zip(HANDS, verdicts, strict=True)
    )
    name = f"  contradicted, of {counts[Verdict.WINNABLE]} won and {counts[Verdict.LOST]} lost"
    yield Figure(name, wrong, at_most=0)
    name = f"  undecided in {SECONDS} s: {counts[Verdict.UNKNOWN]} of {len(HANDS)}"
    yield Figure(name, 100 * counts[Verdict.UNKNOWN] / len(HANDS), "%", at_most=0.2)


def measure():
    if not (path := os.environ.get("FEWEST_CELLS")):
        print("  Skipped: set FEWEST_CELLS to the path of the list")
        return
    rows = map(str.split, Path(path).read_text().splitlines())
    fewest = {int(hand): int(cells) for hand, cells in rows}
    levels = catalogue("freecell").levels
    tight = sum(levels[hand] == EASY and cells > 3 for hand, cells in fewest.items())
    yield Figure(f"Easy hands that need four cells, up to {max(fewest)}", tight, at_most=0)
    for variant in FEWER_CELLS:
        winnable = {hand: cells <= len(VARIANTS[variant].cells) for hand, cells in fewest.items()}
        yield from catalogued(variant, winnable)
        yield from solved(variant, winnable)
