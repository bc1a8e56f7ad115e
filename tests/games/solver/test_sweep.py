"""The sweeps against a plain search of every move in the engine, and the quick players."""

from itertools import count
from random import Random

import pytest

from games.engine.variants import VARIANTS
from games.solver.coach import GameCoach, coach_of
from games.solver.search import Budget, Verdict
from games.solver.solve import SOLVERS, solve

SWEPT = [name for name, rules in VARIANTS.items() if SOLVERS[name].course(rules.deal(1))]
QUICK = [name for name in VARIANTS if type(coach_of(name)).play is not GameCoach.play]


def can_be_won(rules, start):
    def key(position):
        """The order of the cards that have left is of no account."""
        waste = position["waste"][0 if "f1" in position.piles else -1 :]
        rest = (cards for pile, cards in position.piles.items() if pile not in ("f1", "waste"))
        return position.passes, waste, *rest

    seen, waiting = {key(start)}, [start]
    while waiting:
        here = waiting.pop()
        if rules.cleared(here) == rules.goal:
            return True
        for position in (rules.apply(here, move) for move in rules.legal_moves(here)):
            if key(position) not in seen:
                seen.add(key(position))
                waiting.append(position)
    return False


def endgames(variant):
    """Where the coach on a whim has about a dozen cards to go."""
    rules = VARIANTS[variant]
    for hand in count(1):
        position = rules.deal(hand)
        for move in coach_of(variant).play(position, Random(hand))[0]:
            position = rules.apply(position, move)
            if rules.goal - rules.cleared(position) <= 9 + hand % 5:
                yield position
                break


@pytest.mark.parametrize("variant", SWEPT)
def test_a_plain_search_agrees(variant):
    rules, verdicts = VARIANTS[variant], []
    for _, position in zip(range(30), endgames(variant), strict=False):
        verdicts.append(solve(variant, position, Budget()).verdict)
        assert verdicts[-1] is (Verdict.WINNABLE if can_be_won(rules, position) else Verdict.LOST)
    assert len(set(verdicts)) == 2


@pytest.mark.parametrize("budget", [Budget(seconds=0), Budget(effort=20), Budget(positions=20)])
def test_a_sweep_that_is_cut_short_decides_nothing(budget):
    assert solve("pyramid", VARIANTS["pyramid"].deal(1), budget).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("variant", QUICK)
def test_the_quick_player_is_the_coach_that_cannot_see_hidden_cards(variant):
    coach = coach_of(variant)
    for hand in range(1, 6):
        deal = coach.rules.deal(hand)
        assert coach.play(deal, Random(hand)) == GameCoach.play(coach, deal, Random(hand))
