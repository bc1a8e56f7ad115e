"""The levels against the coach on a whim, with seeds that grading did not use."""

from random import Random

from games.records.dealing import has_few_easy
from games.solver.catalogue import EASY, HARD, MEDIUM, catalogue
from games.solver.coach import coach_of
from games.solver.grading import players_wins
from tests.benchmarks.figures import Figure
from tests.games.solver.variants import WITH_SECRETS

GAMES = 100
"""For each level: on as many different hands, where the level has that many."""
NAMES = {EASY: "easy", MEDIUM: "medium", HARD: "hard"}


def on_a_whim(variant, hand, number):
    return any(players_wins(variant, hand, [coach_of(variant).scale.tries + number]))


def share_won(variant, level):
    hands = [hand for hand, its in enumerate(catalogue(variant).levels) if its == level]
    Random(1).shuffle(hands)
    return 100 * sum(on_a_whim(variant, hands[n % len(hands)], n) for n in range(GAMES)) / GAMES


def measure():
    for variant in WITH_SECRETS:
        for level, name in NAMES.items():
            yield Figure(f"{variant}: {name} hands", catalogue(variant).levels.count(level))
        harder = None
        for level in (HARD, MEDIUM) if has_few_easy(variant) else (HARD, MEDIUM, EASY):
            share = share_won(variant, level)
            yield Figure(f"  {NAMES[level]}, won", share, "%", at_least=harder)
            harder = round(share + 1, 1)  # A tie is no order.
