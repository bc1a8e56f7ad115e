"""What the benchmarks of Pyramid, TriPeaks, Golf and Yukon share. Tuning used lower hands."""

import os
import resource
import time
from random import Random
from statistics import median

from games.engine.variants import VARIANTS
from games.solver.advice import Adviser
from games.solver.coach import coach_of
from games.solver.hints import proven_hint
from games.solver.search import Verdict
from games.solver.solve import solve
from tests.benchmarks.cpu_budget import CpuBudget
from tests.benchmarks.figures import Figure
from tests.games.careless import careless_play

HANDS = range(50_001, 50_001 + int(os.environ.get("HANDS", "1000")))
SECONDS, MOST_POSITIONS = 10, 2_000_000


def solved(variant, deals):
    """Each finding, with its seconds."""
    for deal in deals:
        budget = CpuBudget(SECONDS, MOST_POSITIONS)
        yield solve(variant, deal, budget), time.process_time() - budget.started


def share(flags):
    flags = list(flags)
    return 100 * sum(flags) / len(flags)


def is_hinted_in_a_second(variant, hand):
    """After some careless moves: a hint that is proven, or a proof that the game is lost."""
    chance = Random(hand)
    play = careless_play(variant, hand, chance.randrange(25), chance)
    started = time.process_time()
    advice = Adviser(play, CpuBudget(0.7)).verdict()
    if advice.line:
        proven_hint(play, advice.line, CpuBudget(0.25))
    return advice.verdict is not Verdict.UNKNOWN and time.process_time() - started < 1


def figures(variant, least_decided):
    findings, times = zip(*solved(variant, map(VARIANTS[variant].deal, HANDS)), strict=True)
    decided = share(one.verdict is not Verdict.UNKNOWN for one in findings)
    yield Figure(
        f"Decided in {SECONDS} s, of {len(HANDS):,} hands", decided, "%", None, least_decided
    )
    yield Figure("  won", share(bool(one.line) for one in findings), "%")
    yield Figure("  median time", 1000 * median(times), "ms")
    yield Figure("  longest time", max(times), "s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    yield Figure("  peak memory of the process", peak, "MB", at_most=500)
    some, coach = HANDS[: len(HANDS) // 5], coach_of(variant)
    hinted = share(is_hinted_in_a_second(variant, hand) for hand in some)
    yield Figure(f"Hints proven in 1 s, of {len(some)}", hinted, "%", at_least=95)
    won = share(coach.play(coach.rules.deal(hand))[1] for hand in some)
    yield Figure(f"Won by the coach with no undo, of {len(some)}", won, "%")
