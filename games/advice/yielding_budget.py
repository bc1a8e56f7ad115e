"""Makes a search in a request take only the time that the process has to spare."""

import time
from collections.abc import Callable
from threading import get_ident

from django.http import HttpRequest, HttpResponse

from games.solver.search import Budget

STINT_SECONDS = 0.0005
GIVE_WAY_SECONDS = 0.004
"""Long enough for a move. The search still gets a stint after each, however busy the process is."""

_serving: set[int] = set()
"""The threads that are in a request and have not begun a search."""


class TrafficMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _serving.add(get_ident())
        try:
            return self.get_response(request)
        finally:
            _serving.discard(get_ident())


class YieldingBudget(Budget):
    _resumed = 0.0

    @property
    def is_spent(self) -> bool:
        if time.monotonic() - self._resumed > STINT_SECONDS:
            _serving.discard(get_ident())
            time.sleep(0.00001)  # Lets a new request in, which no delay at all would not.
            if _serving:
                time.sleep(GIVE_WAY_SECONDS)
            self._resumed = time.monotonic()
        return super().is_spent
