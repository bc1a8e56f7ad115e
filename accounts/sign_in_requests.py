"""The requests to sign in that a browser has made, and what became of them."""

from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from accounts.models import SIGN_IN_MINUTES, TRIES_WITH_REPEATS, Player, SignIn, SignInQuerySet
from accounts.players import guest_key
from accounts.tasks import RETRY_SECONDS
from freecell_site.lib.repeats import browser_id, receipt_key

ASKED = "sign_ins"
"""The session's list of the requests that this browser made."""


class Progress(NamedTuple):
    state: str
    """`waiting`, `late`, `failed`, `sent`, `elsewhere`, `interrupted`, `signed-in` or `expired`."""
    email: str = ""
    is_address_refused: bool = False


class PendingSignIn(NamedTuple):
    """The request with which its own browser has begun to sign in."""

    pk: int
    by_code: bool


def _own_ids(request: HttpRequest) -> list[int]:
    # The session is read first: a press that has ended it has left its note by then.
    in_session = request.session.get(ASKED, [])
    noted = [pending.pk] if (pending := _pending(request)) else []
    return [*in_session, *noted]


def own_requests(request: HttpRequest) -> SignInQuerySet:
    return SignIn.objects.live().filter(pk__in=_own_ids(request))


def open_requests(request: HttpRequest) -> list[SignIn]:
    """This browser's requests whose codes can still be tried, newest first."""
    own = own_requests(request)
    usable = own.open()
    if (pending := _pending(request)) and pending.by_code:
        usable |= own.filter(pk=pending.pk, code_tries__lt=TRIES_WITH_REPEATS)
    return list(usable.order_by("-pk"))


def last_request(request: HttpRequest) -> SignIn | None:
    """Even a dead one: its email address need not be typed again."""
    return SignIn.objects.filter(pk__in=_own_ids(request)).order_by("pk").last()


def note_pending(request: HttpRequest, pending: PendingSignIn) -> None:
    """Signing in ends the session that asked. If the answer is lost, only this note is left."""
    cache.set(receipt_key(request, "entering"), tuple(pending), SIGN_IN_MINUTES * 60)


def _pending(request: HttpRequest) -> PendingSignIn | None:
    has_asked = settings.SESSION_COOKIE_NAME in request.COOKIES and browser_id(request)
    note = cache.get(receipt_key(request, "entering")) if has_asked else None
    return PendingSignIn(*note) if note else None


def progress_of(request: HttpRequest, asked: list[SignIn]) -> Progress:
    """The last thing that happened to any of these requests."""
    if not asked:
        return Progress("signed-in" if request.user.is_authenticated else "expired")
    newest, pending = asked[0], _pending(request)
    if pending and pending.pk == newest.pk:
        return Progress("interrupted", newest.email)
    if _is_link_used(asked):
        return Progress("elsewhere", newest.email)
    has_failed = not newest.mail_sent and newest.mail_failures > len(RETRY_SECONDS)
    state = "failed" if has_failed else newest.mail_state
    return Progress(state, newest.email, newest.is_address_refused)


def _is_link_used(asked: list[SignIn]) -> bool:
    """Since the newest request, and for its address: an earlier address may have been a slip."""
    newest = asked[0]
    return any(
        one.email == newest.email and one.used_at and one.used_at >= newest.created_at
        for one in asked
    )


def address_to_join(request: HttpRequest) -> str:
    """The account that this guest may send their games to, now that its link has been used.

    Whoever used it may be a stranger whose address was typed by mistake, so the guest decides.
    """
    if request.user.is_authenticated or ASKED not in request.session:
        return ""
    asked, key = list(own_requests(request).order_by("-pk")), guest_key(request)
    has_games = key and Player.objects.filter(guest_key=key).exists()
    return asked[0].email if asked and has_games and _is_link_used(asked) else ""
