"""What a stream of newcomers does to the moves of those who are playing."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from django.core.wsgi import get_wsgi_application
from playwright.sync_api import sync_playwright

from tests.benchmarks.figures import Figure
from tests.benchmarks.moves import request
from tests.benchmarks.wrk import Wrk, percentile
from tests.browser.driver import PHONE, QUIET, Table, find_chromium
from tests.offline.server import await_stored
from tests.stack.control import running_stack, stack_folder

ROUNDS, SECONDS = 5, 16
VISITS_A_SECOND, MOVES_A_SECOND = 15, 20
ASKED_VISITS_A_SECOND = 15.5
"""wrk pauses only once it has an answer, so it falls a little short of what it is asked."""
VISITING_CONNECTIONS, PLAYING_CONNECTIONS = 256, 16
PACK = "/uk/offline/pack/"


def paths_of_a_first_visit(stack):
    """All that Chromium and its service worker ask for, each once."""
    urls = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        context = browser.new_context(base_url=stack.url, **PHONE | {"locale": "uk"})
        context.on("request", lambda one: urls.append(one.url))
        await_stored(Table(context.new_page()).open("/"), PACK)
    # Playwright does not report the browser's own requests for these two.
    urls += ["/worker.js", "/uk/manifest.webmanifest"]
    paths = list(dict.fromkeys(url.removeprefix(stack.url) for url in urls))
    assert {"/", "/uk/freecell/", PACK} < set(paths)
    return paths


def beside_first_visits(stack, wrk):
    paths, errors = paths_of_a_first_visit(stack), wrk.audit().errors

    def play():
        return wrk.play(SECONDS, PLAYING_CONNECTIONS, PLAYING_CONNECTIONS / MOVES_A_SECOND * 1000)

    def play_among_visits():
        with ThreadPoolExecutor() as pool:
            load = SECONDS, VISITING_CONNECTIONS, paths, ASKED_VISITS_A_SECOND
            visits = pool.submit(wrk.visit, *load)
            return play(), visits.result().rate

    with stack.down(*(f"web{n + 1}" for n in range(len(stack.local.web_ports)))):
        pass
    stack.wait_until_ready()
    cold, _ = play_among_visits()
    rounds = [(play(), *play_among_visits()) for _ in range(ROUNDS)]
    idle, visited, rates = zip(*rounds, strict=True)

    yield Figure("Requests in a first visit", len(paths))
    yield Figure("First visits", median(rates), "/s", at_least=VISITS_A_SECOND)
    for name, runs in [("A move on an idle site", idle), ("A move among first visits", visited)]:
        for share in (50, 99):
            yield Figure(f"{name}, p{share}", percentile(runs, share), "ms")
    slowing = percentile(visited, 99) / percentile(idle, 99)
    yield Figure("p99 among first visits against idle", slowing, "x", at_most=3)
    yield Figure("The longest move among them, straight after a start", max(cold.took), "ms")
    yield Figure("Errors among first visits", wrk.audit().errors - errors, at_most=0)


def pack_against_a_page():
    application, costs = get_wsgi_application(), {PACK: [], "/uk/freecell/": []}
    for _ in range(31):
        for path, rounds in costs.items():
            start = time.process_time()
            for _ in range(20):
                request(application, path)
            rounds.append(time.process_time() - start)
    pack, page = map(median, costs.values())
    return Figure("The offline pack's CPU against a table's page", pack / page, "x", at_most=3)


def measure():
    yield pack_against_a_page()
    with stack_folder() as folder, running_stack(folder) as stack:
        yield from beside_first_visits(stack, Wrk(stack))
