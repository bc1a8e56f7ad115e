"""Decides a position, by the searches that its game's package offers."""

from collections.abc import Hashable
from importlib import import_module

from games.engine.position import Move, Position
from games.engine.rules import Rules
from games.engine.variants import VARIANTS
from games.solver.game_solver import GameSolver
from games.solver.lines import wins
from games.solver.search import UNDECIDED, UNLIMITED, Budget, Finding, Verdict, search
from games.solver.sweep import sweep

SOLVERS: dict[str, GameSolver] = {
    variant: import_module(f"games.solver.{rules.game}").Solver(rules)
    for variant, rules in VARIANTS.items()
}


def solve(
    variant: str, position: Position, budget: Budget, dead: set[Hashable] | None = None
) -> Finding:
    """A line that is returned has been replayed in the engine."""
    rules, solver = VARIANTS[variant], SOLVERS[variant]
    if rules.cleared(position) == rules.goal:
        return Finding(Verdict.WINNABLE)
    if course := solver.course(position):
        return proven(rules, position, sweep(course, budget))
    for space, positions in solver.attempts(position):
        finding = solver.shortcut(position, budget) if positions == UNLIMITED else UNDECIDED
        if finding.verdict is Verdict.UNKNOWN:
            finding = search(space, budget, positions, dead)
        if finding.verdict is not Verdict.UNKNOWN:
            return proven(rules, position, finding)
        if budget.is_spent:
            break
    return UNDECIDED


def shortened(
    variant: str, position: Position, line: tuple[Move, ...], budget: Budget
) -> tuple[Move, ...]:
    """A shorter winning line if the game finds one, or else that line."""
    if not line or (found := SOLVERS[variant].shortened(position, line, budget)) == line:
        return line
    return proven(VARIANTS[variant], position, Finding(Verdict.WINNABLE, found)).line


def proven(rules: Rules, position: Position, finding: Finding) -> Finding:
    if finding.verdict is Verdict.WINNABLE and not wins(rules, position, finding.line):
        raise AssertionError(f"The solver's line does not win from {position}")
    return finding
