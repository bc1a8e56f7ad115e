"""wrk playing real FreeCell solutions through the proxy of `bin/stack`, beside an empty view."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median
from threading import Event
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from games.engine.play import Play
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from tests.benchmarks.figures import Figure
from tests.benchmarks.first_visits import beside_first_visits, pack_against_a_page
from tests.benchmarks.wrk import Wrk, percentile
from tests.changes import change_since
from tests.hands import token_for
from tests.stack.control import running_stack, stack_folder

ROUNDS, SECONDS = 5, 8
FLAT_OUT_CONNECTIONS, HALF_LOAD_CONNECTIONS = 16, 64
HINTS_A_SECOND = 5
SECONDS_A_MOVE = 2


def hardest_hints():
    """Positions that five times the search in a request does not decide."""
    plays = [
        Play.deal(variant, hand)
        for variant in ("spider-4", "klondike-turn-3")
        for hand in range(99_970, 100_000)
    ]
    return [
        play
        for play in plays
        if solve(play.variant, play.position, Budget(0.2)).verdict is Verdict.UNKNOWN
    ]


@contextmanager
def asking_for(stack, hints):
    """The solver's queue is never empty meanwhile."""

    def ask(play):
        form = urlencode(change_since(token_for(play), play, hint=1)).encode()
        url = f"{stack.url}/uk/{play.variant}/"
        with urlopen(Request(url, form, {"HX-Request": "true"})) as answer:
            return answer.read()

    def keep_asking():
        chance = random.Random(1)
        while not over.wait(chance.expovariate(HINTS_A_SECOND)):
            asked.append(pool.submit(ask, chance.choice(hints)))

    # Or the limit on one client's long searches would leave the queue idle.
    stack.forget_searches_and_limits()
    over, asked = Event(), []
    with ThreadPoolExecutor(8) as pool:
        asker = pool.submit(keep_asking)
        try:
            yield
        finally:
            over.set()
            asker.result()
    assert all(one.result() for one in asked)


def middle(runs, name):
    return median(getattr(run, name) for run in runs)


def latencies(name, runs):
    for share in (50, 99):
        yield Figure(f"{name}, p{share}", percentile(runs, share), "ms")


def measure_stack(stack, hints):
    wrk = Wrk(stack)
    time.sleep(5)  # The workers are still starting.
    with asking_for(stack, hints):
        wrk.play(SECONDS, FLAT_OUT_CONNECTIONS)
    warm_megabytes = stack.web_megabytes()

    empty, full, quiet, hinted = [], [], [], []
    with stack.hung("solver"):
        for _ in range(ROUNDS):
            empty.append(wrk.get("/healthz", SECONDS, FLAT_OUT_CONNECTIONS))
            full.append(wrk.play(SECONDS, FLAT_OUT_CONNECTIONS))
    rate = middle(full, "rate")
    pause_ms = HALF_LOAD_CONNECTIONS / (rate / 2) * 1000
    for _ in range(ROUNDS):
        with stack.hung("solver"):
            quiet.append(wrk.play(2 * SECONDS, HALF_LOAD_CONNECTIONS, pause_ms))
        with asking_for(stack, hints):
            hinted.append(wrk.play(2 * SECONDS, HALF_LOAD_CONNECTIONS, pause_ms))

    yield Figure("Empty view", middle(empty, "rate"), "/s")
    for share in ("p50", "p99"):
        yield Figure(f"Empty view, {share}", middle(empty, share), "ms")
    yield Figure("Moves", rate, "/s")
    yield from latencies("Moves", full)
    yield Figure("Moves against the empty view", rate / middle(empty, "rate"), "x", at_least=0.25)
    yield Figure("Players at a move every two seconds, flat out", rate * SECONDS_A_MOVE)
    for name, runs in [("Half load", quiet), ("Half load with hints", hinted)]:
        yield Figure(name, middle(runs, "rate"), "/s")
        yield from latencies(name, runs)
    yield Figure("Players at half load", middle(quiet, "rate") * SECONDS_A_MOVE)
    slowing = percentile(hinted, 99) / percentile(quiet, 99)
    yield Figure("p99 with hints against without", slowing, "x", at_most=2)
    yield Figure("Web memory once warm", warm_megabytes, "MB")
    yield Figure("Web memory at the end", stack.web_megabytes() / warm_megabytes, "x", at_most=1.1)
    audit = wrk.audit()
    yield Figure("Whole pages", wrk.get("/uk/freecell/", SECONDS, FLAT_OUT_CONNECTIONS).rate, "/s")
    yield Figure("Wins stored", audit.wins, at_least=100)
    for name in ("errors", "lost", "doubled"):
        yield Figure(f"Requests or wins: {name}", getattr(audit, name), at_most=0)
    yield from beside_first_visits(stack, wrk)


def measure():
    yield pack_against_a_page()
    hints = hardest_hints()
    for web in (1, 2):
        with stack_folder() as folder, running_stack(folder, web) as stack:
            for figure in measure_stack(stack, hints):
                figure.name = f"{web} web: {figure.name}"
                yield figure
