"""Klondike's searches."""

from collections.abc import Iterator

from games.engine.klondike import Klondike
from games.engine.position import Position
from games.solver.game_solver import GameSolver
from games.solver.klondike import space
from games.solver.search import Attempt


class Solver(GameSolver):
    rules: Klondike

    def attempts(self, position: Position) -> Iterator[Attempt]:
        return space.attempts(self.rules, position)
