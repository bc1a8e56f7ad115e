"""Who is playing: the signed-in user's player, or the guest that a cookie names."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.contrib.auth.signals import user_logged_in
from django.core.cache import cache
from django.db import DatabaseError, transaction
from django.dispatch import Signal, receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import Player, User
from freecell_site.lib.cookies import set_private_cookie
from freecell_site.lib.hashing import keyed_hashes
from freecell_site.lib.repeats import browser_id
from freecell_site.lib.row_locks import PRESS_SECONDS, USUAL_SECONDS, locked_rows

GUEST_COOKIE = "guest"
GUEST_COOKIE_DAYS = 400
"""The longest that browsers allow. Each finished game renews it."""
LATE_WIN_SECONDS = 120
RENEWAL_STEP = timedelta(days=1)

guest_merging = Signal()
"""Sent with `guest` and `player`, both locked: whatever belongs to the one moves to the other."""


def guest_key(request: HttpRequest) -> UUID | None:
    signed = request.get_signed_cookie(GUEST_COOKIE, default=None)
    return UUID(signed) if signed else None


def remember_guest(response: HttpResponse, key: UUID) -> None:
    set_private_cookie(response, GUEST_COOKIE, key.hex, GUEST_COOKIE_DAYS)


def note_renewal(key: UUID) -> None:
    """Call it when a guest's cookie is set, so that their record lasts as long."""
    now = timezone.now()
    due = Player.objects.filter(guest_key=key).exclude(renewed_at__gt=now - RENEWAL_STEP)
    with transaction.atomic():
        Player.objects.filter(pk__in=[one.pk for one in locked_rows(due)]).update(renewed_at=now)


def owner_of(request: HttpRequest) -> User | UUID:
    """Who sent a form. A new guest's key follows from the browser, so two presses make one."""
    if isinstance(request.user, User):
        return request.user
    return guest_key(request) or UUID(keyed_hashes("accounts.guest", browser_id(request))[0][:32])


def keep_guest(response: HttpResponse, owner: User | UUID | None) -> HttpResponse:
    """Sets a guest's cookie and renews their record. Anybody else needs neither."""
    if isinstance(owner, UUID):
        remember_guest(response, owner)
        note_renewal(owner)
    return response


def is_lately_renewed(guest: Player) -> bool:
    return guest.renewed_at is not None and guest.renewed_at > timezone.now() - RENEWAL_STEP


def current_player(request: HttpRequest) -> Player | None:
    if isinstance(request.user, User):
        return Player.objects.filter(user=request.user).first()
    key = guest_key(request)
    return Player.objects.filter(guest_key=key).first() if key else None


def locked_player(owner: User | UUID, seconds: float = USUAL_SECONDS) -> Player:
    """The owner's player, made if need be. The lock puts one person's changes in a row."""
    lookup = {"user": owner} if isinstance(owner, User) else {"guest_key": owner}
    found = locked_rows(Player.objects.filter(**lookup), seconds)
    return found[0] if found else Player.objects.select_for_update().get_or_create(**lookup)[0]


def merge_guests(user: User, keys: Iterable[UUID | None]) -> None:
    # Committed first: a second press can wait for a locked row, but not for one that it cannot see.
    Player.objects.get_or_create(user=user)
    _merge(user, [key for key in keys if key])


@transaction.atomic
def _merge(user: User, keys: list[UUID]) -> None:
    player = locked_player(user, PRESS_SECONDS)
    for guest in locked_rows(Player.objects.filter(guest_key__in=keys), PRESS_SECONDS):
        guest_merging.send(Player, guest=guest, player=player)
        guest.former_key, guest.guest_key, guest.merged_into = guest.guest_key, None, player
        guest.save()


def absorb_guest(request: HttpRequest) -> None:
    """A win that was on its way while its player signed in has made a new guest."""
    if isinstance(request.user, User) and (key := guest_key(request)):
        merge_guests(request.user, [key])


@receiver(user_logged_in)
def expect_late_wins(request: HttpRequest | None, user: User, **kwargs: Any) -> None:
    """Signing in deletes the guest's cookie, while a win that carries it may still be on its way.

    This leaves a note and then merges; the win is stored and then looks for the note. In any
    order, one of the two finds the other.
    """
    if request and (key := guest_key(request)):
        cache.set(_note_key(key), user.pk, LATE_WIN_SECONDS)
        merge_guests(user, [key])


def follow_sign_in(key: UUID) -> User | None:
    """Merges a guest whose browser has just signed in, and returns the account that it joined."""
    user_id = cache.get(_note_key(key))
    user = User.objects.filter(pk=user_id).first() if user_id else None
    if user:
        merge_guests(user, [key])
    return user


def _note_key(key: UUID) -> str:
    return f"signed-in:{keyed_hashes('accounts.late-win', key.hex)[0]}"


def account_initial(request: HttpRequest) -> str:
    """For the masthead, which does without it when the database is down."""
    try:
        user = getattr(request, "user", None)
        return user.email[0].upper() if isinstance(user, User) else ""
    except DatabaseError:
        return ""
