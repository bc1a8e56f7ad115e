"""Which hand of each variant belongs to which day, and where it is played."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta

from django.db import DatabaseError
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine.deals import LAST_HAND
from games.kinds import variant_info
from games.models import Day
from games.solver.catalogue import HARD, LEVELS, UNGRADED, catalogue

VARIANT = "freecell"
"""The one whose days have URLs that name no variant."""
FIRST_DAY = date(2025, 1, 1)
_PLENTY = 1000
_TRIES = 20
_last_read: dict[tuple[str, date], int] = {}
"""What this process deals while the database is down."""


class NoHandLeftError(LookupError):
    """The variant's catalogue has no proven hand that another day has not taken."""


def today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def end_of(day: date) -> int:
    """In Unix milliseconds."""
    midnight = datetime.combine(day + timedelta(days=1), time(), timezone.get_default_timezone())
    return int(midnight.timestamp()) * 1000


def url_of(variant: str, day: date | None = None, route: str = "day") -> str:
    """With no day, the URL that always has today's."""
    name, arguments = (route, [day]) if day else ("daily", [])
    if variant == VARIANT:
        return reverse(name, args=arguments)
    return reverse(f"variant-{name}", args=[variant, *arguments])


def hand_of(day: date, variant: str) -> int:
    """The draw is stored, so that no new key or catalogue changes a day that anybody has seen."""
    days = Day.objects.filter(variant=variant)
    try:
        while (stored := days.filter(date=day).first()) is None:
            hand = _draw(variant, day, taken=set(days.values_list("hand", flat=True)))
            # A conflict is another request's draw, for this day or of this hand.
            drawn = Day(variant=variant, date=day, hand=hand)
            Day.objects.bulk_create([drawn], ignore_conflicts=True)
    except DatabaseError:
        return _last_read.get((variant, day)) or _draw(variant, day, taken=())
    _last_read[variant, day] = stored.hand
    return stored.hand


def _draw(variant: str, day: date, taken: Collection[int]) -> int:
    """A fair hand while any is left, and after that the easiest that is proven."""
    known = catalogue(variant).levels
    numbers = [_secret_number(variant, day, attempt) for attempt in range(_TRIES)]
    fair = variant_info(variant).daily_levels
    order = [fair, [UNGRADED], *([level] for level in LEVELS if level not in fair)]
    # A walk through the calendar must not use up the few fair hands that coming days need.
    if day < today() and sum(map(known.count, fair)) < _PLENTY < known.count(HARD):
        order.insert(0, [HARD])
    for levels in order:
        for hand in (number % LAST_HAND + 1 for number in numbers):
            if known[hand] in levels and hand not in taken:
                return hand
        # They are too few to hit by chance.
        if left := [one for one, level in enumerate(known) if level in levels and one not in taken]:
            return left[numbers[0] % len(left)]
    raise NoHandLeftError(variant)


def _secret_number(variant: str, day: date, attempt: int) -> int:
    """Nobody without the secret key can work it out."""
    salt = "games.daily" if variant == VARIANT else f"games.daily.{variant}"
    return int.from_bytes(salted_hmac(salt, f"{day}.{attempt}", algorithm="sha256").digest())
