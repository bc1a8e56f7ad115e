"""Brings the distributions up to date at the cost of what has changed."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db import connection
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from games.models import Day, Result
from stats.distributions import (
    distribution,
    is_read,
    one_run,
    samples_query,
    start_afresh,
    store,
)
from stats.models import (
    MEDIANS,
    Distribution,
    Recompute,
    RemovedSample,
    Sample,
    StalePlayer,
    is_daily,
)
from stats.times import times_by_hand, unpack_times

REPAIR_HOUR = 4
"""The first run after this hour, in Kyiv, begins from nothing."""
MOST_STALE = 10_000
"""With more marks than this, beginning from nothing is as quick."""
_HANDS_AT_ONCE = 500

Changes = defaultdict[int, Counter[int]]
"""For each hand, how many people each time has gained or lost."""


def catch_up() -> bool:
    """False if another run is under way."""
    return one_run(_take_in_changes)


def _take_in_changes(run: Recompute) -> None:
    marks = StalePlayer.objects.all()[: MOST_STALE + 1].count()
    if marks > MOST_STALE or not run.rebuilt_at or run.rebuilt_at < _last_repair_time():
        start_afresh(run)
    elif marks or RemovedSample.objects.exists():
        for variant, changes in _replace_stale_samples().items():
            hands = list(changes)
            for start in range(0, len(hands), _HANDS_AT_ONCE):
                _apply(variant, hands[start : start + _HANDS_AT_ONCE], changes)


def _last_repair_time() -> datetime:
    now = timezone.localtime(timezone=timezone.get_default_timezone())
    day = now - timedelta(hours=REPAIR_HOUR)
    return day.replace(hour=REPAIR_HOUR, minute=0, second=0, microsecond=0)


def _replace_stale_samples() -> dict[str, Changes]:
    Sample.objects.filter(player__in=StalePlayer.objects.values("player_id")).delete()
    with connection.cursor() as cursor:
        whose = "player_id IN (SELECT player_id FROM stats_staleplayer)"
        cursor.execute(samples_query(whose))
        fresh = [Sample(player_id=one, variant=variant, wins=wins) for one, variant, wins in cursor]
    Sample.objects.bulk_create(fresh, batch_size=500)
    gained = _times((sample.variant, sample.wins) for sample in fresh)
    gained.subtract(_times(RemovedSample.objects.values_list("variant", "wins")))
    changes: dict[str, Changes] = defaultdict(lambda: defaultdict(Counter))
    for (variant, hand, seconds), people in gained.items():
        if people:
            changes[variant][hand][seconds] = people
    return changes


def _times(samples: Iterable[tuple[str, str]]) -> Counter[tuple[str, int, int]]:
    return Counter(
        (variant, *time) for variant, wins in samples for time in times_by_hand(wins).items()
    )


def _apply(variant: str, hands: list[int], changes: Changes) -> None:
    stored = Distribution.objects.filter(variant=variant, hand__in=hands)
    counts: Changes = defaultdict(Counter)
    for hand, packed in stored.values_list("hand", "packed"):
        counts[hand] = unpack_times(bytes(packed))
    # A hand with too few people has no row to add to, but its wins are few to read.
    uncrowded = {
        hand for hand in hands if hand not in counts and hand != MEDIANS and not is_daily(variant)
    }
    for hand in set(hands) - uncrowded:
        counts[hand] += changes[hand]
    wins = Result.objects.filter(ranked=True, variant=variant, hand__in=uncrowded)
    for hand, elapsed_ms in wins.values_list("hand", "elapsed_ms"):
        counts[hand][elapsed_ms // 1000] += 1
    kept = [hand for hand in hands if is_read(variant, hand, counts[hand].total())]
    stored.exclude(hand__in=kept).delete()
    store(distribution(variant, hand, counts[hand]) for hand in kept)


@receiver([post_save, post_delete], sender=Day)
def mark_the_days_players(instance: Day, **kwargs: Any) -> None:
    """Which of their wins count for the day depends on its hand."""
    played = Result.objects.filter(ranked=True, variant=instance.variant, begun_on=instance.date)
    players = played.values_list("player_id", flat=True).distinct()
    StalePlayer.objects.bulk_create(StalePlayer(player_id=player) for player in players)
