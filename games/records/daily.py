"""Which FreeCell hand belongs to which day."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import count

from django.db import DatabaseError
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine.deals import LAST_HAND
from games.models import Day
from games.solver.catalogue import LEVELS, catalogue

VARIANT = "freecell"
FIRST_DAY = date(2025, 1, 1)
DRAWN_LEVELS = LEVELS[:-1]
"""It is for everybody, so it is never very hard."""


def today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def end_of(day: date) -> int:
    """In Unix milliseconds."""
    midnight = datetime.combine(day + timedelta(days=1), time(), timezone.get_default_timezone())
    return int(midnight.timestamp()) * 1000


def hand_of(day: date) -> int:
    """The draw is stored, so that a new secret key changes no day that anybody has seen."""
    draws = _draws(day)
    try:
        while (stored := Day.objects.filter(date=day).first()) is None:
            # A conflict is another request's draw, or a hand that some day already has.
            Day.objects.bulk_create([Day(date=day, hand=next(draws))], ignore_conflicts=True)
    except DatabaseError:
        return next(_draws(day))  # The stored one, unless that was pinned or drawn again.
    return stored.hand


def _draws(day: date) -> Iterator[int]:
    """Nobody without the secret key can work these out."""
    for attempt in count():
        digest = salted_hmac("games.daily", f"{day}.{attempt}", algorithm="sha256").digest()
        hand = int.from_bytes(digest) % LAST_HAND + 1
        if catalogue(VARIANT).levels[hand] in DRAWN_LEVELS:
            yield hand
