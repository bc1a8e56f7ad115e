"""A simulated player's levels, on seeds that grading did not use and by another player."""

from random import Random

from games.engine.variants import VARIANTS
from games.records.dealing import has_few_easy
from games.solver.catalogue import EASY, HARD, MEDIUM, catalogue
from games.solver.grading import TRIES, players_wins
from tests.benchmarks.figures import Figure
from tests.games.solver import imagining
from tests.games.solver.variants import WITH_A_PLAYER

GAMES = 300
"""For each level and player: on as many different hands, where the level has that many."""
NAMES = {EASY: "easy", MEDIUM: "medium", HARD: "hard"}


def on_fresh_seed(variant, hand, number):
    return any(players_wins(variant, hand, [TRIES + number]))


def by_another_player(variant, hand, number):
    rules = VARIANTS[variant]
    return imagining.play(rules, rules.deal(hand), Random(number))[1]


def share_won(variant, level, wins):
    hands = [hand for hand, its in enumerate(catalogue(variant).levels) if its == level]
    Random(1).shuffle(hands)
    return 100 * sum(wins(variant, hands[n % len(hands)], n) for n in range(GAMES)) / GAMES


def measure():
    for variant in WITH_A_PLAYER:
        for level, name in NAMES.items():
            yield Figure(f"{variant}: {name} hands", catalogue(variant).levels.count(level))
        has_second = VARIANTS[variant].game in imagining.GAMES
        for wins in (on_fresh_seed, by_another_player) if has_second else (on_fresh_seed,):
            harder = None
            for level in (HARD, MEDIUM) if has_few_easy(variant) else (HARD, MEDIUM, EASY):
                share = share_won(variant, level, wins)
                name = f"  {NAMES[level]}, won {wins.__name__.replace('_', ' ')}"
                yield Figure(name, share, "%", at_least=harder)
                harder = round(share + 1, 1)  # A tie is no order.
