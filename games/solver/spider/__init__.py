"""Spider's searches."""

from collections.abc import Iterator

from games.engine.position import Position
from games.engine.spider import Spider
from games.solver.game_solver import GameSolver
from games.solver.search import Attempt
from games.solver.spider import attempts


class Solver(GameSolver):
    rules: Spider

    def attempts(self, position: Position) -> Iterator[Attempt]:
        return attempts.attempts(self.rules, position)
