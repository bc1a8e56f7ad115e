"""The search and the coach that TriPeaks and Golf share."""

from games.engine.chains import Chains
from games.engine.position import Position
from games.solver.chains.course import ChainsCourse
from games.solver.game_solver import GameSolver


class ChainsSolver(GameSolver):
    rules: Chains

    def course(self, position: Position) -> ChainsCourse:
        return ChainsCourse(self.rules, position)
