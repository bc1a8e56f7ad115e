"""The registered variants, by what the solver does for them."""

from games.engine.variants import VARIANTS
from games.solver.game_solver import GameSolver
from games.solver.solve import SOLVERS

WITH_A_PLAYER = [name for name, one in SOLVERS.items() if type(one).play is not GameSolver.play]
"""A simulated player grades their hands."""


def variants_of(game):
    return [name for name, rules in VARIANTS.items() if rules.game == game]
