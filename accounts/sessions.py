"""Which account a browser is in, and when one last left it."""

import re
import time
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions import middleware
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from accounts.models import User

ACCOUNT_COOKIE = "account"
"""Tells state/owner.js whose games the browser holds, also with no connection. It opens nothing."""


class Occupancy(NamedTuple):
    """The cookie's fields. An account is a user's id, and 0 is none."""

    account: int = 0
    left: int = 0
    left_at_ms: int = 0


def occupancy(request: HttpRequest) -> Occupancy:
    text = request.COOKIES.get(ACCOUNT_COOKIE, "")
    is_whole = re.fullmatch(r"[0-9]{1,18}(\.[0-9]{1,18}){2}", text)
    return Occupancy(*map(int, text.split("."))) if is_whole else Occupancy()


def lost_account(request: HttpRequest) -> str:
    """`closed` or `deleted`, if that is why a session that was signed in is now a guest's."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return ""
    return "closed" if User.objects.filter(pk=request.session[SESSION_KEY]).exists() else "deleted"


def is_session_read(request: HttpRequest) -> bool:
    """Whether asking it costs nothing. A move never reads it, and the database may be down."""
    return hasattr(request.session, "_session_cache")


class SessionMiddleware(middleware.SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        is_unknown = request.session.session_key is None and not request.session.modified
        if is_unknown:
            # Django deletes such a cookie. But if this request crossed with a sign-in, the
            # browser has a new one by now, and would be signed out again.
            response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        if is_session_read(request):
            _note_account(request, response)
        return response


def _note_account(request: HttpRequest, response: HttpResponse) -> None:
    before, account = occupancy(request), int(request.session.get(SESSION_KEY, 0))
    if account == before.account:
        return
    now = before._replace(account=account)
    if before.account:
        now = Occupancy(account, before.account, time.time_ns() // 1_000_000)
    response.set_cookie(
        ACCOUNT_COOKIE,
        ".".join(map(str, now)),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )


def account_fate(request: HttpRequest) -> str:
    """`closed`, `deleted` or nothing. The table does without it when the database is down."""
    try:
        return lost_account(request) if is_session_read(request) else ""
    except DatabaseError:
        return ""
