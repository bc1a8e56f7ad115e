"""The hands whose solutions a person has been shown. Their later wins of those are not ranked.

A visitor who has no record yet carries them in a cookie.
"""

from contextlib import suppress
from datetime import datetime
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.core.signing import b62_decode
from django.db import DatabaseError, transaction
from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts.models import Player, User
from accounts.players import current_player, guest_key, locked_player
from freecell_site.lib.cookies import set_private_cookie
from games.models import Result, SeenSolution
from games.records.signals import results_changed
from games.state.tokens import now_ms, time_of

COOKIE = "studied"
DAYS = 30
REMEMBERED = 50

Sightings = dict[tuple[str, int], datetime]
"""When the solution of each variant's hand was first seen."""


def in_cookie(request: HttpRequest) -> Sightings:
    return {key: time_of(ms) for key, ms in _entries(request).items()}


def _entries(request: HttpRequest) -> dict[tuple[str, int], int]:
    """An entry with no time of its own has that of the cookie's signature."""
    if not (text := request.get_signed_cookie(COOKIE, default="")):
        return {}
    signed_ms = b62_decode(request.COOKIES[COOKIE].split(":")[-2]) * 1000
    fields = (f"{entry}:{signed_ms}".split(":") for entry in text.split("."))
    return {(variant, int(hand)): int(ms) for variant, hand, ms, *_ in fields}


def remember_studied(request: HttpRequest, response: HttpResponse, variant: str, hand: int) -> None:
    seen = {(variant, hand): now_ms()} | _entries(request)
    # With the database down the cookie is enough, since the next result brings it.
    with suppress(DatabaseError):
        user = request.user if isinstance(request.user, User) else None
        if owner := user or (current_player(request) and guest_key(request)):
            with transaction.atomic():
                note_seen(locked_player(owner), {key: time_of(ms) for key, ms in seen.items()})
        if user:  # A cookie would pass them on to whoever uses this browser next.
            return
    entries = [f"{name}:{number}:{ms}" for (name, number), ms in seen.items()]
    set_private_cookie(response, COOKIE, ".".join(entries[:REMEMBERED]), DAYS)


def note_seen(player: Player, seen: Sightings) -> None:
    """The player must be locked. It unranks wins that were stored first but played later."""
    if not seen:
        return
    known = sightings_of(player)
    earlier = [
        SeenSolution(player=player, variant=variant, hand=hand, seen_at=at)
        for (variant, hand), at in seen.items()
        if (variant, hand) not in known or at < known[variant, hand]
    ]
    if earlier:
        SeenSolution.objects.bulk_create(
            earlier,
            update_conflicts=True,
            unique_fields=["player", "variant", "hand"],
            update_fields=["seen_at"],
        )
        _mark_games_after_solutions(player)


def sightings_of(player: Player) -> Sightings:
    return {(one.variant, one.hand): one.seen_at for one in player.seen_solutions.all()}


def _mark_games_after_solutions(player: Player) -> None:
    known = player.seen_solutions.all()
    before = known.filter(
        variant=OuterRef("variant"), hand=OuterRef("hand"), seen_at__lte=OuterRef("finished_at")
    )
    unmarked = player.results.filter(hand__in=known.values("hand"), saw_solution=False)
    late = unmarked.filter(Exists(before))
    variants = set(late.values_list("variant", flat=True))
    late.update(helped=True, saw_solution=True)
    for variant in variants:
        results_changed.send(Result, player=player, variant=variant)


@receiver(user_logged_in)
def bring_into_account(request: HttpRequest | None, user: User, **kwargs: Any) -> None:
    if request and (seen := in_cookie(request)):
        with transaction.atomic():
            note_seen(locked_player(user), seen)
