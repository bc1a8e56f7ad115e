"""Hints: how soon one is proven after careless play, and how many give an exact reason."""

import time
from collections import Counter
from functools import partial
from itertools import count, islice
from random import Random

from games.advice.hints import COACH_SECONDS
from games.engine.play import Play
from games.engine.variants import VARIANTS
from games.solver.advice import Adviser
from games.solver.catalogue import catalogue
from games.solver.hint_log import Source
from games.solver.hints import proven_hint
from games.solver.reasons import VAGUE
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from games.tasks import QUEUE_POSITIONS
from tests.benchmarks.cores import on_every_core
from tests.benchmarks.cpu_budget import CpuBudget
from tests.benchmarks.figures import Figure
from tests.games.careless import careless_play

CARELESS = {"klondike": 150, "klondike-turn-3": 150, "spider-1": 60, "spider-2": 40}
"""Hands for each variant. Each that stays undecided takes a minute."""
MOVES, WAIT_SECONDS, LONG_SECONDS, LONG_POSITIONS = 50, 2, 60, 1_500_000
HINTED_GAMES = 5
INEXACT = VAGUE, "goes-home", "into-play"
"""The last two say little more than the move does."""


def proof_after_careless_play(variant, hand):
    play = careless_play(variant, hand, MOVES, Random(hand))
    started = time.process_time()
    found = solve(variant, play.position, CpuBudget(WAIT_SECONDS, QUEUE_POSITIONS))
    if found.line:
        proven_hint(play, found.line, Budget(COACH_SECONDS))
        if time.process_time() - started <= WAIT_SECONDS:
            return "quick"
    if found.verdict is Verdict.UNKNOWN:
        found = solve(variant, play.position, CpuBudget(LONG_SECONDS, LONG_POSITIONS))
    return "slow" if found.line else found.verdict


def after_careless_play(variant, hands):
    found = Counter(on_every_core(partial(proof_after_careless_play, variant), range(1, hands + 1)))
    quick, slow, undecided = found["quick"], found["slow"], found[Verdict.UNKNOWN]
    name = f"{variant}: proven in {WAIT_SECONDS} s, of {quick + slow} won ({undecided} undecided)"
    yield Figure(name, 100 * quick / (quick + slow), "%", at_least=90)


def hints_to_a_win(variant, hand):
    play = Play.deal(variant, hand)
    while not play.is_won:
        hint = proven_hint(play, Adviser(play, Budget()).verdict().line, Budget(COACH_SECONDS))
        yield hint
        play = hint.play.move(hint.move)


def reasons(variant, games):
    hands = islice(filter(catalogue(variant).is_proven, count(1)), games)
    hints = [hint for hand in hands for hint in hints_to_a_win(variant, hand)]
    exact = sum(hint.why.kind not in INEXACT for hint in hints)
    name = f"{variant}: an exact reason, of {len(hints):,} hints"
    yield Figure(name, 100 * exact / len(hints), "%", at_least=90)
    if peeks := sum(hint.source is Source.PEEKS for hint in hints):
        yield Figure("  resting on hidden cards", 100 * peeks / len(hints), "%")


def measure():
    for variant in VARIANTS:
        yield from reasons(variant, HINTED_GAMES)
    for variant, hands in CARELESS.items():
        yield from after_careless_play(variant, hands)
