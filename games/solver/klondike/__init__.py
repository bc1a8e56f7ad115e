"""Klondike's searches, and the simulated player that grades its hands."""

from collections.abc import Iterator
from random import Random

from games.engine.klondike import Klondike
from games.engine.position import Move, Position
from games.solver.game_solver import GameSolver
from games.solver.klondike import player, space
from games.solver.search import Attempt


class Solver(GameSolver):
    rules: Klondike

    def attempts(self, position: Position) -> Iterator[Attempt]:
        return space.attempts(self.rules, position)

    def play(self, deal: Position, chance: Random) -> tuple[list[Move], bool]:
        return player.play(self.rules, deal, chance)
