"""Measures hands for the catalogues. It counts positions, not time, so it is repeatable."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import reduce
from math import log2
from typing import NamedTuple

from games.engine.deals import LAST_HAND
from games.engine.freecell import FreeCell
from games.engine.packing import pack_moves
from games.engine.position import Move, Position
from games.engine.variants import VARIANTS
from games.solver.catalogue import Catalogue
from games.solver.freecell_space import FreeCellSpace
from games.solver.search import Budget, Finding, Verdict, search
from games.solver.solve import proven, solve
from games.solver.weights import ENDING, SHORT

RULES = VARIANTS["freecell"]
_RULES_BY_PILES = {len(one.piles): one for one in VARIANTS.values() if isinstance(one, FreeCell)}
"""A position shows how many cells its variant has."""
SLOW_POSITIONS = 800
"""A hand that needs more than this might outlast a request, so its line is shipped."""
SHORT_POSITIONS, ENDING_POSITIONS = 400, 250
LEVEL_SHARES = (0.30, 0.70, 0.92)
"""The share of hands up to the end of easy, medium and hard."""


class Survey(NamedTuple):
    hand: int
    par: int
    """0 for a lost hand."""
    quick_effort: int
    short_effort: int
    """Positions examined by the live solver, and by the searches for a shorter line."""
    slow_line: str

    @property
    def hardness(self) -> float:
        """A long line or a long search; doubling the search weighs as much as three moves."""
        return self.par + 1.5 * log2(self.quick_effort * self.short_effort)


def shortened(deal: Position, line: tuple[Move, ...], budget: Budget) -> tuple[Move, ...]:
    """Tries weights that prefer short lines, first from the deal, then from part of the way in."""
    rules = _RULES_BY_PILES[len(deal.piles)]
    whole = search(FreeCellSpace(deal, SHORT), budget, SHORT_POSITIONS).line
    line = min(line, whole or line, key=len)
    opening = line[: len(line) * 2 // 5]
    midway = FreeCellSpace(reduce(rules.apply, opening, deal), ENDING)
    if ending := search(midway, budget, ENDING_POSITIONS).line:
        line = min(line, opening + ending, key=len)
    return proven(rules, deal, Finding(Verdict.WINNABLE, line)).line


def survey(hand: int) -> Survey:
    quick, short = Budget(positions=3_000_000), Budget()
    deal = RULES.deal(hand)
    found = solve("freecell", deal, quick)
    if found.verdict is Verdict.UNKNOWN:
        raise RuntimeError(f"Hand {hand} could not be decided")
    line = shortened(deal, found.line, short) if found.line else ()
    slow_line = pack_moves(line) if quick.examined > SLOW_POSITIONS else ""
    return Survey(hand, len(line), quick.examined, short.examined, slow_line)


def proof(variant: str, effort: int, hand: int) -> tuple[int, str]:
    """For the other games: the hand, and a packed winning line if that effort finds one."""
    found = solve(variant, VARIANTS[variant].deal(hand), Budget(effort=effort))
    return hand, pack_moves(found.line)


def catalogue_of(surveys: Sequence[Survey]) -> Catalogue:
    winnable = [one for one in surveys if one.par]
    ranked = sorted(one.hardness for one in winnable)
    bounds = [ranked[int(share * len(ranked))] for share in LEVEL_SHARES]
    pars, levels = bytearray(LAST_HAND + 1), bytearray(LAST_HAND + 1)
    for one in winnable:
        pars[one.hand], levels[one.hand] = one.par, 1 + bisect_left(bounds, one.hardness)
    lines = {one.hand: one.slow_line for one in winnable if one.slow_line}
    return Catalogue(bytes(pars), bytes(levels), lines)
