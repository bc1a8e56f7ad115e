"""How long three players wait who ask `serve` for hard four-suit hints at once."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from games.engine.play import Play
from tests.benchmarks.figures import Figure
from tests.hands import token_for
from tests.servers import running_site
from tests.stack.visitor import Visitor

PLAYERS, ROUNDS, POLL_SECONDS = 3, 4, 0.5


def waits(site, player):
    """As the page's script asks. The hands have no line in the catalogue."""
    visitor, found = Visitor(site), []
    for hand in range(99_000 + player * ROUNDS, 99_000 + (player + 1) * ROUNDS):
        form = {"token": token_for(Play.deal("spider-4", hand)), "do": "hint"}
        start = time.monotonic()
        while search := (page := visitor.post("/en/spider-4/", **form)).one("[data-search]"):
            time.sleep(POLL_SECONDS)
            while not visitor.json(search["data-search"])["done"]:
                time.sleep(POLL_SECONDS)
        assert page.one("[data-hint]")
        found.append((time.monotonic() - start, "guess" not in page.notice))
    return found


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_site(Path(folder)) as site,
        ThreadPoolExecutor(PLAYERS) as pool,
    ):
        hints = [one for each in pool.map(partial(waits, site), range(PLAYERS)) for one in each]
    yield Figure("The longest wait for a hint", max(hints)[0], "s", at_most=5)
    yield Figure(f"Proven hints, of {len(hints)}", sum(is_proven for _, is_proven in hints))
