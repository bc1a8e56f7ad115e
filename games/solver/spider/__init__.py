"""Spider's searches, and the simulated player that grades its hands."""

from collections.abc import Iterator
from random import Random

from games.engine.position import Move, Position
from games.engine.spider import Spider
from games.solver.game_solver import GameSolver
from games.solver.search import Attempt
from games.solver.spider import attempts, player


class Solver(GameSolver):
    rules: Spider

    def attempts(self, position: Position) -> Iterator[Attempt]:
        return attempts.attempts(self.rules, position)

    def play(self, deal: Position, chance: Random) -> tuple[list[Move], bool]:
        return player.play(deal, chance)
