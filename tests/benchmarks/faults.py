"""The longest that a request is held while a service is down or hung."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from games.engine.play import Play
from tests.benchmarks.figures import Figure
from tests.changes import change
from tests.hands import BEGUN, WON, token_for
from tests.stack.control import running_stack, stack_folder
from tests.stack.visitor import Visitor, new_address

VISITORS, SECONDS = 4, 6


def slowest(visitor, stores=True):
    hard = change(Play.deal("spider-4", 99_999), hint=1)
    requests = [
        (lambda: visitor.post("/en/sign-in/", email=new_address()), (200, 429, 503)),
        (lambda: visitor.get("/en/freecell/"), [200]),
        (lambda: visitor.post("/en/freecell/", **change(BEGUN)), [200]),
        (lambda: visitor.post("/en/spider-4/", **hard), [200]),
        (
            lambda: visitor.post("/en/freecell/results/", token=token_for(WON)),
            [204 if stores else 503],
        ),
        (lambda: visitor.get("/readyz"), (200, 503)),
    ]
    longest, end = 0, time.monotonic() + SECONDS
    while time.monotonic() < end:
        for request, statuses in requests:
            start = time.monotonic()
            assert request().status in statuses
            longest = max(longest, time.monotonic() - start)
    return longest


def measure():
    with stack_folder() as folder, running_stack(folder) as stack:
        visitors = [Visitor(stack) for _ in range(VISITORS)]
        with ThreadPoolExecutor(VISITORS) as pool:
            list(pool.map(slowest, visitors))
            for name, bound in [("redis", 1), ("postgres", None)]:
                for fault in ("down", "hung"):
                    stack.wait_until_ready()
                    stack.forget_searches_and_limits()
                    with getattr(stack, fault)(name):
                        longest = max(pool.map(partial(slowest, stores=name == "redis"), visitors))
                    yield Figure(
                        f"Longest request with {name} {fault}", longest, "s", at_most=bound
                    )
