"""Yukon's searches."""

from collections.abc import Iterator

from games.engine.foundations import FOUNDATIONS
from games.engine.position import Position
from games.solver.game_solver import GameSolver
from games.solver.search import UNLIMITED, Attempt, Budget, Finding, Verdict
from games.solver.yukon.space import Weights, YukonSpace
from games.solver.yukon.tightening import by_tightening

ATTEMPTS = (
    (Weights(card=1, hidden=5, loose=2, on_suit=3, on_base=2, move=0.3), 800),
    (Weights(card=0, hidden=8, loose=1, on_suit=5, on_base=1, move=0.5), 800),
    (Weights(card=1, hidden=3, loose=3, on_suit=2, on_base=3, move=1.5), UNLIMITED),
)
"""Each with its most positions."""


class Solver(GameSolver):
    def attempts(self, position: Position) -> Iterator[Attempt]:
        return ((YukonSpace(position, weights), most) for weights, most in ATTEMPTS)

    def shortcut(self, position: Position, budget: Budget) -> Finding:
        share = budget.share(0.8)
        found = by_tightening(position, share)
        budget.examined += share.examined
        return found

    def is_lost_without_autoplay(self, position: Position, budget: Budget) -> bool:
        """Autoplay takes a Two on which a buried Ace, with the cards on it, might have gone."""
        are_aces_home = all(position[pile] for pile in FOUNDATIONS)
        return are_aces_home or by_tightening(position, budget).verdict is Verdict.LOST
