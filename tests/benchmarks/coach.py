"""The coach alone, with no undo, on unfiltered hands. Its weights were tuned on other shuffles."""

import time
from functools import partial
from statistics import quantiles

from games.solver.coach import coach_of
from tests.benchmarks.cores import on_every_core
from tests.benchmarks.figures import Figure

HANDS = {
    "klondike": 1000,
    "klondike-turn-3": 1000,
    "spider-1": 1000,
    "spider-2": 300,
    "spider-4": 100,
    "freecell": 500,
}
"""Fewer where a game is long. The other games' own benchmarks have their coaches."""
TARGETS = {"klondike": 63, "klondike-turn-3": 37, "spider-1": 95, "spider-2": 50}


def timed(coach, times):
    """The same coach, which notes how long each choice takes."""

    class Timed(type(coach)):
        def plans(self, sight, whim=None):
            started = time.process_time()
            first = next(super().plans(sight, whim), ())
            times.append((time.process_time() - started) * 1000)
            yield first

    return Timed(coach.rules)


def played(variant, hand):
    """Whether it was won, and the time of each choice."""
    times = []
    coach = timed(coach_of(variant), times)
    return coach.play(coach.rules.deal(hand))[1], times


def figures(variant, hands):
    games = on_every_core(partial(played, variant), hands)
    wins, times = sum(won for won, _ in games), [one for _, times in games for one in times]
    share, target = 100 * wins / len(hands), TARGETS.get(variant)
    yield Figure(f"{variant}: won, of {len(hands):,} hands", share, "%", at_least=target)
    slow = quantiles(times, n=20)[-1]
    yield Figure(f"  95% of {len(times):,} choices are within", slow, "ms", at_most=50)


def measure():
    for variant, hands in HANDS.items():
        yield from figures(variant, range(1, hands + 1))
