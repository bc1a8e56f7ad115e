"""Yukon's searches."""

from collections.abc import Iterator

from games.engine.foundations import FOUNDATIONS
from games.engine.position import Position
from games.solver.game_solver import GameSolver
from games.solver.search import Attempt
from games.solver.yukon.space import Weights, YukonSpace

ATTEMPTS = (
    (Weights(card=1, hidden=5, loose=2, on_suit=3, on_base=2, move=0.3), 800),
    (Weights(card=0, hidden=8, loose=1, on_suit=5, on_base=1, move=0.5), 3000),
    (Weights(card=1, hidden=3, loose=3, on_suit=2, on_base=3, move=1.5), 8000),
    (Weights(card=1, hidden=5, loose=2, on_suit=3, on_base=2, move=0.8), 300_000),
)
"""Each with its most positions. The last bounds the memory."""


class Solver(GameSolver):
    def attempts(self, position: Position) -> Iterator[Attempt]:
        return ((YukonSpace(position, weights), most) for weights, most in ATTEMPTS)

    def needs_autoplay_to_lose(self, position: Position) -> bool:
        """Autoplay takes a Two on which a buried Ace, with the cards on it, might have gone."""
        return not all(position[pile] for pile in FOUNDATIONS)
