"""Rebuilds the stored distributions from the ranked wins, in time proportional to their number."""

import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

from django.db import connection, transaction
from django.utils import timezone

from games.records import daily
from stats.models import DAILY, MEDIANS, Distribution, Recompute, Sample
from stats.times import pack_times, times_by_hand

CROWD = 20
"""Other people needed on a hand before its own times are compared against."""

# A row for each person crosses into Python, and is written, far faster than a row for each win.
_WANTED = """
    CREATE TEMPORARY TABLE wanted AS
    SELECT player_id, variant, {join}(hand || ' ' || (elapsed_ms / 1000), ' ') AS wins
    FROM games_result WHERE ranked GROUP BY player_id, variant
    UNION ALL
    SELECT player_id, '{daily}', {join}(result.hand || ' ' || (elapsed_ms / 1000), ' ')
    FROM games_day JOIN games_result result ON result.hand = games_day.hand AND begun_on = date
    WHERE ranked AND variant = '{variant}' GROUP BY player_id
"""
_NAMES = {"daily": DAILY, "variant": daily.VARIANT}
_PREPARE = {
    "postgresql": (
        # Keeps the comparisons off the disk. Compiling a plan costs more than it saves here.
        "SET LOCAL work_mem = '64MB'",
        "SET LOCAL jit = off",
        _WANTED.format(join="STRING_AGG", **_NAMES),
        "ANALYZE wanted",
    ),
    "sqlite": (
        _WANTED.format(join="GROUP_CONCAT", **_NAMES),
        "CREATE INDEX wanted_owner ON wanted (player_id)",
    ),
}
# Few samples change between runs, so only those are written.
_UPDATE_SAMPLES = (
    """DELETE FROM stats_sample WHERE NOT EXISTS (
        SELECT 1 FROM wanted WHERE wanted.player_id = stats_sample.player_id
        AND wanted.variant = stats_sample.variant AND wanted.wins = stats_sample.wins
    )""",
    # With NOT EXISTS, PostgreSQL would scan a table that it believes empty once for each new row.
    """INSERT INTO stats_sample (player_id, variant, wins)
        SELECT * FROM wanted EXCEPT SELECT player_id, variant, wins FROM stats_sample
        ORDER BY 1""",
    "DROP TABLE wanted",
)


def rebuild() -> bool:
    """All or nothing, so readers always see one whole run. False if another is under way."""
    started = time.monotonic()
    Recompute.objects.get_or_create(pk=1)
    with transaction.atomic():
        if not (run := Recompute.objects.select_for_update(skip_locked=True).first()):
            return False
        with connection.cursor() as cursor:
            for statement in (*_PREPARE[connection.vendor], *_UPDATE_SAMPLES):
                cursor.execute(statement)
        Distribution.objects.all().delete()
        fresh = _distributions()
        while batch := list(islice(fresh, 500)):
            Distribution.objects.bulk_create(batch)
        run.finished_at, run.seconds_taken = timezone.now(), time.monotonic() - started
        run.save()
    return True


def _distributions() -> Iterator[Distribution]:
    """Holds four bytes for each ranked win of one variant."""
    for variant in list(Sample.objects.values_list("variant", flat=True).distinct()):
        times: defaultdict[int, array[int]] = defaultdict(lambda: array("I"))
        samples = Sample.objects.filter(variant=variant).values_list("wins", flat=True)
        for wins in samples.iterator(2000):
            for hand, seconds in times_by_hand(wins).items():
                times[hand].append(seconds)
        for hand, everyones in times.items():
            is_read = (
                hand != MEDIANS if variant == DAILY else hand == MEDIANS or len(everyones) >= CROWD
            )
            if is_read:
                packed, people = pack_times(sorted(Counter(everyones).items()))
                yield Distribution(variant=variant, hand=hand, people=people, packed=packed)
