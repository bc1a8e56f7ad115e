"""The coach of TriPeaks."""

from games.solver.chains.coach import ChainsCoach
from games.solver.chains.reasons import OF_COLUMNS, REASONS
from games.solver.coach import Scale


class Coach(ChainsCoach):
    reasons = {kind: one for kind, one in REASONS.items() if kind not in OF_COLUMNS}
    scale = Scale(tries=20, easy_wins=12, hard_wins=3)
