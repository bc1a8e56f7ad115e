"""Which account a browser is in, and when one last left it."""

import re
import time
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.core.cache import cache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from accounts.models import SignIn, User
from freecell_site.lib.cookies import set_plain_cookie
from freecell_site.lib.repeats import receipt_key

ACCOUNT_COOKIE = "account"
"""Tells state/owner.js whose games the browser holds, also with no connection. It opens nothing."""


class AccountCookie(NamedTuple):
    """The cookie's fields. An account is a user's id, and 0 is none."""

    account: int = 0
    left: int = 0
    left_at_ms: int = 0
    erased: int = 0
    """1 if whoever left had their data deleted, so that the script deletes its own too."""


def account_cookie(request: HttpRequest) -> AccountCookie:
    text = request.COOKIES.get(ACCOUNT_COOKIE, "")
    is_whole = re.fullmatch(r"[0-9]{1,18}(\.[0-9]{1,18}){2,3}", text)
    return AccountCookie(*map(int, text.split("."))) if is_whole else AccountCookie()


def set_account_cookie(response: HttpResponse, now: AccountCookie) -> None:
    set_plain_cookie(response, ACCOUNT_COOKIE, ".".join(map(str, now if now.erased else now[:3])))


def erasure_of(account: int) -> AccountCookie:
    """What a browser is told when this account, or its guest for 0, has just been deleted."""
    return AccountCookie(0, account, _now_ms(), erased=1)


def noted_erasure(request: HttpRequest) -> AccountCookie | None:
    """This browser's recent deletion, whether or not the answer to it arrived."""
    fields = cache.get(receipt_key(request, "erased"))
    return AccountCookie(*fields) if fields else None


def _now_ms() -> int:
    return time.time_ns() // 1_000_000


def end_all_sessions(user: User) -> None:
    """Needs no list of devices: a session holds a hash of this field, which Django checks."""
    user.set_unusable_password()
    user.save(update_fields=["password"])
    SignIn.objects.filter(email=user.email).delete()  # A link that is still good would reopen one.


def lost_account(request: HttpRequest) -> str:
    """`closed` or `deleted`, if that is why a session that was signed in is now a guest's."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return ""
    return "closed" if User.objects.filter(pk=request.session[SESSION_KEY]).exists() else "deleted"


class SessionStore(db.SessionStore):
    """Django signs the stored data with this class's name, so that must stay."""

    is_unreadable = False

    def load(self) -> dict[str, Any]:
        self.is_unreadable = True  # Stays so if the database fails.
        data = super().load()
        self.is_unreadable = False
        return data


def is_session_read(request: HttpRequest) -> bool:
    """Whether asking it costs nothing. A move never reads it, and the database may be down."""
    session = request.session
    return session.accessed and not (isinstance(session, SessionStore) and session.is_unreadable)


class SessionMiddleware(middleware.SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        is_unknown = request.session.session_key is None and not request.session.modified
        if is_unknown:
            # Django deletes such a cookie. But if this request crossed with a sign-in, the
            # browser has a new one by now, and would be signed out again.
            response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        if is_session_read(request) and ACCOUNT_COOKIE not in response.cookies:
            _note_account(request, response)
        return response


def _note_account(request: HttpRequest, response: HttpResponse) -> None:
    before, account = account_cookie(request), int(request.session.get(SESSION_KEY, 0))
    if account == before.account:
        return
    if not before.account:
        now = AccountCookie(account, before.left, before.left_at_ms)
    elif not account and (erasure := noted_erasure(request)) and erasure.left == before.account:
        now = erasure  # This request crossed with the deletion, and must not undo its answer.
    else:
        now = AccountCookie(account, before.account, _now_ms())
    set_account_cookie(response, now)


def account_fate(request: HttpRequest) -> str:
    """`closed`, `deleted` or nothing. The table does without it when the database is down."""
    try:
        return lost_account(request) if is_session_read(request) else ""
    except DatabaseError:
        return ""
