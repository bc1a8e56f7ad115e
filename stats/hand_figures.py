"""Keeps each hand's own figures, counting afresh the hands whose results have changed."""

import time
from collections import defaultdict
from collections.abc import Collection
from statistics import median

from django.db import transaction
from django.db.models import Count, Min, Q

from games.models import Result
from stats.models import HandFigures, StaleHand

AT_ONCE = 200
RUN_SECONDS = 5
"""A first count of a large site takes several runs, so that mail never waits long behind it."""


def count_hands() -> bool:
    """Whether the figures are now up to date. Each step is a short transaction of its own."""
    deadline = time.monotonic() + RUN_SECONDS
    while time.monotonic() < deadline:
        with transaction.atomic():
            # The newest first, so that a hand just won does not wait behind a first count.
            marks = StaleHand.objects.order_by("-pk").values_list("variant", "hand")[:AT_ONCE]
            stale = defaultdict(set)
            for variant, hand in marks:
                stale[variant].add(hand)
            if not stale:
                return True
            for variant, hands in stale.items():
                _count(variant, hands)
    return False


def _count(variant: str, hands: Collection[int]) -> None:
    # The marks go first, so a result that comes too late to be counted keeps its mark.
    StaleHand.objects.filter(variant=variant, hand__in=hands).delete()
    results = Result.objects.filter(
        variant=variant, hand__in=hands, helped=False, struck=False, is_surplus=False
    )
    seconds = defaultdict(list)
    for hand, elapsed_ms in results.filter(ranked=True).values_list("hand", "elapsed_ms"):
        seconds[hand].append(elapsed_ms // 1000)
    rows = results.values("hand").annotate(
        players=Count("player", distinct=True),
        winners=Count("player", distinct=True, filter=Q(won=True)),
        fewest_moves=Min("moves", filter=Q(won=True)),
    )
    usual = {hand: int(median(times)) for hand, times in seconds.items()}
    HandFigures.objects.filter(variant=variant, hand__in=hands).delete()
    fresh = [
        HandFigures(variant=variant, usual_seconds=usual.get(row["hand"]), **row) for row in rows
    ]
    HandFigures.objects.bulk_create(fresh, ignore_conflicts=True)  # Should two runs ever meet.
