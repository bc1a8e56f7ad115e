"""Forgets guests whose cookie has expired, so that no browser can open their record."""

from datetime import timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Player, RestoreLink
from accounts.players import GUEST_COOKIE_DAYS
from games.models import Result
from games.records.races import forget_races
from games.records.signals import results_changed

AT_ONCE = 500


def forget_absent_guests() -> None:
    """Their ranked wins stay, as nobody's, since other players are compared with those times."""
    for pk in list(_absent().values_list("pk", flat=True)[:AT_ONCE]):
        with transaction.atomic():
            # Asked again under the lock, in case a game has just come in.
            if guest := _absent().filter(pk=pk).select_for_update().first():
                _forget(guest)


def _absent() -> QuerySet[Player]:
    now = timezone.now()
    expired = now - timedelta(days=GUEST_COOKIE_DAYS + 1)
    return (
        Player.objects.filter(guest_key__isnull=False, created_at__lt=expired)
        .exclude(renewed_at__gte=expired)
        .exclude(Exists(Result.objects.filter(player=OuterRef("pk"), finished_at__gte=expired)))
        .exclude(Exists(RestoreLink.objects.filter(guest=OuterRef("pk"), expires_at__gt=now)))
    )


def _forget(guest: Player) -> None:
    variants = set(guest.results.values_list("variant", flat=True))
    guest.results.exclude(ranked=True).delete()
    if not guest.results.exists():
        guest.delete()
        return
    # Their shared links end, as the privacy page says: a share key follows from the play id.
    for pk in list(guest.results.values_list("pk", flat=True)):
        Result.objects.filter(pk=pk).update(play_id=uuid4())
    guest.seen_solutions.all().delete()
    guest.memberships.all().delete()
    forget_races(guest)
    guest.guest_key = None
    guest.save(update_fields=["guest_key"])
    for variant in variants:
        results_changed.send(Result, player=guest, variant=variant)
