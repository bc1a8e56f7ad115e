"""Decides a position: short searches with different opinions first, then one to the end."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from games.engine.freecell import CELLS, FreeCell
from games.engine.klondike import Klondike
from games.engine.position import Move, Position
from games.engine.rules import IllegalMoveError, Rules
from games.engine.spider import Spider
from games.engine.variants import VARIANTS
from games.solver import klondike_space, spider_attempts
from games.solver.freecell_space import FreeCellSpace
from games.solver.freecell_suitless import is_surely_lost
from games.solver.search import UNDECIDED, Attempt, Budget, Finding, Verdict, search
from games.solver.weights import ONE_CELL, QUICK, RESCUERS, SHORT, TWO_CELLS

FEWER_CELLS = ("freecell-3", "freecell-2", "freecell-1")
FIRST_TRY = 150
_TO_THE_END = 10**9
_FREECELL_SCHEDULE = [
    *((weights, FIRST_TRY) for weights in (QUICK, *RESCUERS)),
    *((weights, 1500) for weights in RESCUERS),
    (QUICK, _TO_THE_END),
]
# Many of these hands are lost, and a proof gains nothing from the attempts before it: so, few.
_FEWER_CELLS_SCHEDULE = [
    (TWO_CELLS, 500),
    (ONE_CELL, 1500),
    (RESCUERS[1], 15_000),
    (SHORT, _TO_THE_END),
]


def _freecell_attempts(position: Position) -> Iterator[Attempt]:
    has_all_cells = CELLS[-1] in position.piles
    for weights, positions in _FREECELL_SCHEDULE if has_all_cells else _FEWER_CELLS_SCHEDULE:
        yield FreeCellSpace(position, weights), positions


ATTEMPTS: dict[str, Callable[[Position], Iterable[Attempt]]] = {
    **{name: _freecell_attempts for name, rules in VARIANTS.items() if isinstance(rules, FreeCell)},
    **{
        name: partial(klondike_space.attempts, rules)
        for name, rules in VARIANTS.items()
        if isinstance(rules, Klondike)
    },
    **{
        name: partial(spider_attempts.attempts, rules)
        for name, rules in VARIANTS.items()
        if isinstance(rules, Spider)
    },
}


def solve(
    variant: str, position: Position, budget: Budget, dead: set[Hashable] | None = None
) -> Finding:
    """A line that is returned has been replayed in the engine."""
    if position.cards_home == VARIANTS[variant].deck_size:
        return Finding(Verdict.WINNABLE)
    for space, positions in ATTEMPTS[variant](position):
        if positions == _TO_THE_END and variant in FEWER_CELLS and is_surely_lost(position, budget):
            return Finding(Verdict.LOST)
        finding = search(space, budget, positions, dead)
        if finding.verdict is not Verdict.UNKNOWN:
            return proven(VARIANTS[variant], position, finding)
        if budget.is_spent:
            break
    return UNDECIDED


def proven(rules: Rules, position: Position, finding: Finding) -> Finding:
    if finding.verdict is Verdict.WINNABLE and not wins(rules, position, finding.line):
        raise AssertionError(f"The solver's line does not win from {position}")
    return finding


def wins(rules: Rules, position: Position, line: Iterable[Move]) -> bool:
    try:
        for move in line:
            rules.check(position, move)
            position = rules.apply(position, move)
    except IllegalMoveError:
        return False
    return position.cards_home == rules.deck_size
