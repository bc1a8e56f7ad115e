"""Helpers for a form that is sent twice, reloaded, or gone Back to.

At a second press a browser drops the answer to the first, cookies and all.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers, patch_cache_control

from freecell_site.lib.hashing import keyed_hashes

WAIT_SECONDS = 2
LOCK_SECONDS = 10

View = Callable[[HttpRequest], HttpResponse]


def browser_id(request: HttpRequest) -> str:
    """The CSRF cookie: every browser that can post has one, and signing in replaces it."""
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")


def receipt_key(request: HttpRequest, *what: str) -> str:
    """Where the cache notes that this browser has done something."""
    text = "\n".join([browser_id(request), *what])
    return f"receipt:{keyed_hashes('accounts.receipt', text)[0]}"


@contextmanager
def one_at_a_time(key: str) -> Iterator[None]:
    """Lets an earlier press finish, in any process. One that hangs is not waited for."""
    lock, deadline = f"{key}:lock", time.monotonic() + WAIT_SECONDS
    while not cache.add(lock, True, LOCK_SECONDS) and time.monotonic() < deadline:
        time.sleep(0.02)
    try:
        yield
    finally:
        cache.delete(lock)


def say_once(request: HttpRequest, text: str) -> None:
    """Replaces any message that no page has shown yet, such as the first press's."""
    list(messages.get_messages(request))
    messages.success(request, text)


def form_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Back fetches the form afresh, but shows a post's answer without asking to send it again."""

    @wraps(view)
    def with_headers(request: HttpRequest, **url_parts: str) -> HttpResponse:
        response = view(request, **url_parts)
        if request.method == "POST":
            patch_cache_control(response, private=True, no_cache=True)
        else:
            add_never_cache_headers(response)
        return response

    return with_headers


def keep_posts_for_back(get_response: View) -> View:
    """Middleware. Back finds no copy of an answer that varies on cookies once any has changed.

    Nothing but a browser's own history reuses the answer to a post.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "POST":
            names = [name.strip() for name in response.get("Vary", "").split(",")]
            del response["Vary"]
            if others := [name for name in names if name not in ("", "Cookie")]:
                response["Vary"] = ", ".join(others)
        return response

    return middleware
