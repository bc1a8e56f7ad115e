"""Klondike and Spider with two seconds a hand, on hands that tuning does not use."""

from games.engine.variants import VARIANTS
from games.solver.catalogue import catalogue
from games.solver.search import Verdict
from games.solver.solve import solve
from tests.benchmarks.cpu_budget import CpuBudget
from tests.benchmarks.figures import Figure

HANDS = {"klondike": 200, "klondike-turn-3": 1000, "spider-1": 200}
SOLVED_AT_LEAST = {"klondike": 86, "klondike-turn-3": 79, "spider-1": 99}
PROVEN_AT_LEAST = {**dict.fromkeys((*HANDS, "spider-2"), 10_000), "spider-4": None}


def measure():
    for variant, target in SOLVED_AT_LEAST.items():
        deals = map(VARIANTS[variant].deal, range(1, HANDS[variant] + 1))
        verdicts = [solve(variant, deal, CpuBudget(seconds=2)).verdict for deal in deals]
        share = 100 * verdicts.count(Verdict.WINNABLE) / len(verdicts)
        name = f"{variant}: solved ({verdicts.count(Verdict.LOST)} proved lost)"
        yield Figure(name, share, "%", at_least=target)
    for variant, target in PROVEN_AT_LEAST.items():
        yield Figure(f"{variant}: proven hands", catalogue(variant).proven_count, at_least=target)
