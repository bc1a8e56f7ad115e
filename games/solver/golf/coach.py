"""The coach of Golf."""

from games.solver.chains.coach import ChainsCoach
from games.solver.coach import Scale


class Coach(ChainsCoach):
    scale = Scale(tries=20, easy_wins=3, hard_wins=0)
