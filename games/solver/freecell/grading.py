"""Gives FreeCell's hands pars and levels. It counts positions, not time, so it is repeatable."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import log2
from statistics import mean
from typing import NamedTuple

from games.engine.deals import FIRST_HAND, LAST_HAND
from games.engine.packing import pack_moves
from games.engine.variants import VARIANTS
from games.solver.catalogue import EASY, LOST, MEDIUM, SIZE, Catalogue, catalogue
from games.solver.catalogue_job import BadOptionsError, Job
from games.solver.freecell import FEWER_CELLS
from games.solver.search import Budget, Verdict
from games.solver.solve import shortened, solve

LAST_SURVEYED = 15_000
"""With fewer cells. With four, every hand is."""
FEWER_CELLS_EFFORT = 300_000
"""Positions for one hand: as many as the solver's queue gives it."""
SLOW_POSITIONS = 800
"""A hand that needs more than this might outlast a request, so its line is shipped."""
LEVEL_SHARES = (0.30, 0.70, 0.92)
"""The share of hands up to the end of easy, medium and hard."""


class Survey(NamedTuple):
    hand: int
    par: int
    """0 for a hand that is lost, or was not decided: that has no effort either."""
    quick_effort: int
    short_effort: int
    """Positions examined by the live solver, and by the searches for a shorter line."""
    slow_line: str

    @property
    def hardness(self) -> float:
        """A long line or a long search; doubling the search weighs as much as three moves."""
        return self.par + 1.5 * log2(self.quick_effort * self.short_effort)


def build(job: Job) -> Catalogue:
    has_fewer_cells = job.variant in FEWER_CELLS
    whole = LAST_SURVEYED if has_fewer_cells else LAST_HAND
    last = job.last or whole
    if job.regrade and has_fewer_cells:
        raise BadOptionsError("Only freecell takes --regrade")
    if job.proven:
        raise BadOptionsError("FreeCell is surveyed whole, so it takes no --proven")
    if last < whole and job.replaces_shipped:
        raise BadOptionsError("A partial catalogue needs --output, to spare the shipped one")
    if job.regrade:
        return _without_tight_easy_hands(job, catalogue(job.variant), last)

    with job.rows(partial(survey, job.variant), range(FIRST_HAND, last + 1), "survey") as rows:
        surveys = [Survey(*row) for row in rows]
    made = _catalogue_of(surveys)
    lost = [one.hand for one in surveys if not one.par and one.quick_effort]
    won = made.proven_count
    if has_fewer_cells:
        job.report(f"{won} won, {len(lost)} lost, {last - won - len(lost)} undecided")
        return _with_level(made, lost, LOST)
    job.report(f"{won} won, with a mean par of {mean(filter(None, made.pars)):.2f}; lost: {lost}")
    return _without_tight_easy_hands(job, made, last)


def survey(variant: str, hand: int) -> Survey:
    deal, quick, short = VARIANTS[variant].deal(hand), _budget(variant), Budget()
    found = solve(variant, deal, quick)
    if found.verdict is Verdict.UNKNOWN:
        if variant not in FEWER_CELLS:
            raise RuntimeError(f"Hand {hand} could not be decided")
        return Survey(hand, 0, 0, 0, "")
    line = shortened(variant, deal, found.line, short)
    slow_line = pack_moves(line) if quick.examined > SLOW_POSITIONS else ""
    return Survey(hand, len(line), quick.examined, short.examined, slow_line)


def spares_a_cell(hand: int) -> tuple[int, bool]:
    """The hand, and whether it is won with three cells."""
    variant = "freecell-3"
    return hand, bool(solve(variant, VARIANTS[variant].deal(hand), _budget(variant)).line)


def _budget(variant: str) -> Budget:
    if variant in FEWER_CELLS:
        return Budget(positions=FEWER_CELLS_EFFORT, effort=FEWER_CELLS_EFFORT)
    return Budget(positions=3_000_000)


def _catalogue_of(surveys: Sequence[Survey]) -> Catalogue:
    winnable = [one for one in surveys if one.par]
    ranked = sorted(one.hardness for one in winnable)
    bounds = [ranked[int(share * len(ranked))] for share in LEVEL_SHARES]
    pars, levels = bytearray(SIZE), bytearray(SIZE)
    for one in winnable:
        pars[one.hand], levels[one.hand] = one.par, 1 + bisect_left(bounds, one.hardness)
    lines = {one.hand: one.slow_line for one in winnable if one.slow_line}
    return Catalogue(bytes(pars), bytes(levels), lines)


def _without_tight_easy_hands(job: Job, known: Catalogue, last: int) -> Catalogue:
    """A short line can still be a narrow one: a hand that may need every cell is not easy."""
    easy = [hand for hand in range(last + 1) if known.levels[hand] == EASY]
    with job.rows(spares_a_cell, easy, "survey", part="easy") as rows:
        tight = [hand for hand, is_won in rows if not is_won]
    job.report(f"{len(tight)} easy hands, not won with three cells, are now medium")
    return _with_level(known, tight, MEDIUM)


def _with_level(known: Catalogue, hands: Iterable[int], level: int) -> Catalogue:
    levels = bytearray(known.levels)
    for hand in hands:
        levels[hand] = level
    return replace(known, levels=bytes(levels))
