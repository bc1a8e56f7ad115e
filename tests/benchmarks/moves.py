"""The CPU cost of a move and of a page, through the WSGI application, beside an empty view's."""

import io
import random
import time
from dataclasses import replace
from statistics import median
from urllib.parse import urlencode
from wsgiref.util import setup_testing_defaults

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import HttpResponse
from django.test.utils import CaptureQueriesContext
from django.urls import path

from freecell_site.urls import urlpatterns as site_patterns
from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import Move
from tests.benchmarks.figures import Figure
from tests.changes import change_since
from tests.hands import WON, a_win, played, token_for

ROUNDS, REQUESTS = 31, 82

urlpatterns = [path("empty", lambda request: HttpResponse()), *site_patterns]


def request(application, address, body=b""):
    environ = {
        "REQUEST_METHOD": "POST" if body else "GET",
        "PATH_INFO": address,
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_HX_REQUEST": "true" if body else "",
        "HTTP_ACCEPT_ENCODING": "gzip, deflate, br",
        "HTTP_ACCEPT_LANGUAGE": "uk",
        "wsgi.input": io.BytesIO(body),
    }
    setup_testing_defaults(environ)
    statuses = []
    response = application(environ, lambda status, headers: statuses.append(status))
    content = b"".join(response)
    response.close()
    assert statuses == ["200 OK"], statuses
    return content


def move_request(play, move):
    """As the page's script sends it."""
    form = change_since(token_for(play), play.move(move), ms=1000, hint=0)
    return f"/uk/{play.variant}/", urlencode(form).encode()


def requests_along(play, line):
    for move in line:
        yield move_request(play, move)
        play = play.move(move)


def after_idling(moves):
    """The same position whatever the count: one card has gone from cell to cell."""
    steps = [("5S", f"c{1 + number % 2}") for number in range(moves)]
    return replace(played(2, steps), trail=())


def measure():
    settings.ROOT_URLCONF = __name__
    application = get_wsgi_application()
    freecell = played(2, []), list(unpack_moves(WON.line))
    whole_game = list(requests_along(*freecell))
    kinds = {
        "empty": [("/empty", b"")],
        "move": whole_game,
        "10": [move_request(after_idling(9), Move("t1", "c3"))],
        "1000": [move_request(after_idling(999), Move("t1", "c3"))],
    }
    for variant in ("klondike-turn-3", "spider-2"):
        hand, line = a_win(variant)
        requests = list(requests_along(Play.deal(variant, hand), line))
        kinds[variant] = random.Random(1).choices(requests, k=REQUESTS)
    pages = ("/uk/freecell/", "/uk/klondike/", "/uk/spider-2/")
    kinds |= {page: [(page, b"")] for page in pages}
    costs = {kind: [] for kind in kinds}
    for _ in range(ROUNDS):
        for kind, requests in kinds.items():
            start = time.process_time()
            for number in range(REQUESTS):
                request(application, *requests[number % len(requests)])
            costs[kind].append((time.process_time() - start) / REQUESTS * 1000)
    empty, move, tenth, thousandth, klondike, spider, *_ = map(median, costs.values())

    with CaptureQueriesContext(connection) as queries:
        sizes = [len(request(application, *one)) for one in whole_game]
    yield Figure("Empty view", empty, "ms")
    yield Figure("A move, over a whole game", move, "ms")
    yield Figure("A move against the empty view", move / empty, "x", at_most=4)
    yield Figure("Move 1,000 against move 10", thousandth / tenth, "x", at_most=1.5)
    yield Figure("A Klondike move against a FreeCell move", klondike / move, "x")
    yield Figure("A Spider move against a FreeCell move", spider / move, "x", at_most=1.6)
    yield Figure("Database queries in a whole game's moves", len(queries), at_most=0)
    yield Figure("A move's answer, compressed", median(sizes), "bytes")
    for page in pages:
        yield Figure(f"{page} against the empty view", median(costs[page]) / empty, "x", at_most=12)
