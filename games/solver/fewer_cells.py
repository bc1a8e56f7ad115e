"""Catalogues for FreeCell with fewer cells, and what they show about the usual game's levels."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.engine.packing import pack_moves
from games.engine.variants import VARIANTS
from games.solver.catalogue import EASY, LOST, MEDIUM, Catalogue
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from games.solver.survey import SLOW_POSITIONS, Survey, catalogue_of, shortened

LAST_SURVEYED = 15_000
EFFORT = 300_000
"""Positions for one hand: as many as the solver's queue gives it."""
_UNDECIDED_EFFORT = 0


def survey_with(variant: str, hand: int) -> Survey:
    """A hand with no par is lost, unless it has no effort either: then it was not decided."""
    deal, quick, short = VARIANTS[variant].deal(hand), _budget(), Budget()
    found = solve(variant, deal, quick)
    if found.verdict is Verdict.UNKNOWN:
        return Survey(hand, 0, _UNDECIDED_EFFORT, 0, "")
    line = shortened(deal, found.line, short) if found.line else ()
    slow_line = pack_moves(line) if quick.examined > SLOW_POSITIONS else ""
    return Survey(hand, len(line), quick.examined, short.examined, slow_line)


def catalogue_with_losses(surveys: Sequence[Survey]) -> Catalogue:
    made = catalogue_of(surveys)
    lost = (one.hand for one in surveys if not one.par and one.quick_effort != _UNDECIDED_EFFORT)
    return _with_level(made, lost, LOST)


def spares_a_cell(hand: int) -> tuple[int, bool]:
    """The hand, and whether it is won with three cells."""
    return hand, bool(solve("freecell-3", VARIANTS["freecell-3"].deal(hand), _budget()).line)


def easy_hands(known: Catalogue) -> list[int]:
    return [hand for hand, level in enumerate(known.levels) if level == EASY]


def regraded(known: Catalogue, needing_four: Iterable[int]) -> Catalogue:
    """A short line can still be a narrow one: a hand that may need every cell is not easy."""
    return _with_level(known, needing_four, MEDIUM)


def _budget() -> Budget:
    return Budget(positions=EFFORT, effort=EFFORT)


def _with_level(known: Catalogue, hands: Iterable[int], level: int) -> Catalogue:
    levels = bytearray(known.levels)
    for hand in hands:
        levels[hand] = level
    return replace(known, levels=bytes(levels))
