"""How long three players wait who ask `serve` for hard four-suit hints at once."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, islice
from pathlib import Path

from games.engine.play import Play
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from tests.benchmarks.figures import Figure
from tests.changes import Answer, change
from tests.servers import running_site
from tests.stack.visitor import Visitor

PLAYERS, ROUNDS, POLL_SECONDS = 3, 2, 0.5


def hard_hands():
    """Beyond the catalogue, and undecided after two seconds."""
    for hand in count(99_000):
        deal = Play.deal("spider-4", hand).position
        if solve("spider-4", deal, Budget(2)).verdict is Verdict.UNKNOWN:
            yield hand


def waits(site, hands):
    """As the page's script asks."""
    visitor, found = Visitor(site), []
    for hand in hands:
        form = change(Play.deal("spider-4", hand), hint=1)
        start = time.monotonic()
        while True:
            answer = Answer(visitor.post("/en/spider-4/", **form).response)
            if not (search := answer.in_panel("[data-search]")):
                break
            time.sleep(POLL_SECONDS)
            while not visitor.json(search["data-search"])["done"]:
                time.sleep(POLL_SECONDS)
        assert answer.hint
        found.append((time.monotonic() - start, "guess" not in answer.notice))
    return found


def measure():
    hard = hard_hands()
    shares = [list(islice(hard, ROUNDS)) for _ in range(PLAYERS)]
    with (
        tempfile.TemporaryDirectory() as folder,
        running_site(Path(folder)) as site,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        hints = [one for each in pool.map(partial(waits, site), shares) for one in each]
    yield Figure("The longest wait for a hint", max(hints)[0], "s", at_most=5)
    yield Figure(f"Proven hints, of {len(hints)}", sum(is_proven for _, is_proven in hints))
