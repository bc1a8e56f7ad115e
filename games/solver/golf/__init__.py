"""Golf is searched as any game of chains is."""

from games.solver.chains import ChainsSolver

Solver = ChainsSolver
