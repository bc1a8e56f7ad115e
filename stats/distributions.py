"""Rebuilds the stored distributions from the ranked wins, in time proportional to their number."""

import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from django.db import OperationalError, connection, transaction
from django.utils import timezone
from psycopg.errors import DeadlockDetected, SerializationFailure

from games.records import daily
from stats.models import (
    DAILY,
    DAY_OF,
    MEDIANS,
    Distribution,
    Recompute,
    RemovedSample,
    Sample,
    StalePlayer,
    is_daily,
)
from stats.times import pack_times, times_by_hand

CROWD = 20
"""Other people needed on a hand before its own times are compared against."""
TRIES = 10

# A row for each person crosses into Python, and is written, far faster than a row for each win.
_SAMPLES = """
    SELECT player_id, variant, {join}(hand || ' ' || (elapsed_ms / 1000), ' ') AS wins
    FROM games_result WHERE ranked AND {whose} GROUP BY player_id, variant
    UNION ALL
    SELECT player_id,
        CASE games_day.variant WHEN '{variant}' THEN '{daily}'
            ELSE '{day_of}' || games_day.variant END,
        {join}(result.hand || ' ' || (elapsed_ms / 1000), ' ')
    FROM games_day JOIN games_result result
        ON result.hand = games_day.hand AND result.variant = games_day.variant AND begun_on = date
    WHERE ranked AND {whose} GROUP BY player_id, games_day.variant
"""
_JOIN = {"postgresql": "STRING_AGG", "sqlite": "GROUP_CONCAT"}
_WANTED = "CREATE TEMPORARY TABLE wanted AS {samples}"
_PREPARE = {
    "postgresql": (
        # Those that will change, before the long part, so that a deletion cannot get there first.
        """SELECT count(*) FROM (SELECT FROM stats_sample
            WHERE player_id IN (SELECT player_id FROM stats_staleplayer) FOR UPDATE) AS held""",
        # Keeps the comparisons off the disk. Compiling a plan costs more than it saves here.
        "SET LOCAL work_mem = '64MB'",
        "SET LOCAL jit = off",
        _WANTED,
        "ANALYZE wanted",
    ),
    "sqlite": (
        _WANTED,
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


def samples_query(whose: str = "TRUE") -> str:
    """SQL for the samples that the results call for. `whose` is a condition on `player_id`."""
    join = _JOIN[connection.vendor]
    return _SAMPLES.format(
        join=join, whose=whose, daily=DAILY, day_of=DAY_OF, variant=daily.VARIANT
    )


def one_run(work: Callable[[Recompute], None]) -> bool:
    """All or nothing, so readers always see one whole run. False if another is under way."""
    for _ in range(0 if connection.in_atomic_block else TRIES - 1):
        try:
            return _try_run(work)
        except OperationalError as error:
            # Somebody's sample was deleted between the run's first look and its taking hold.
            if not isinstance(error.__cause__, SerializationFailure | DeadlockDetected):
                raise
    return _try_run(work)


def _try_run(work: Callable[[Recompute], None]) -> bool:
    started, is_outermost = time.monotonic(), not connection.in_atomic_block
    Recompute.objects.get_or_create(pk=1)
    with transaction.atomic():
        if is_outermost and connection.vendor == "postgresql":
            # The run must see a result and its stale mark together, or neither.
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        if not (run := Recompute.objects.select_for_update(skip_locked=True).first()):
            return False
        work(run)
        StalePlayer.objects.all().delete()
        RemovedSample.objects.all().delete()
        run.finished_at, run.seconds_taken = timezone.now(), time.monotonic() - started
        run.save()
    return True


def rebuild() -> bool:
    """False if another run is under way."""
    return one_run(start_afresh)


def start_afresh(run: Recompute) -> None:
    with connection.cursor() as cursor:
        for statement in (*_PREPARE[connection.vendor], *_UPDATE_SAMPLES):
            cursor.execute(statement.format(samples=samples_query()))
    # Marked rather than deleted, so that a row keeps its id and its page in the admin.
    Distribution.objects.update(people=0)
    store(_distributions())
    Distribution.objects.filter(people=0).delete()
    run.rebuilt_at = timezone.now()


def is_read(variant: str, hand: int, people: int) -> bool:
    """Whether a comparison would use this distribution. No other is stored."""
    if is_daily(variant):
        return hand != MEDIANS and people > 0
    return people >= (1 if hand == MEDIANS else CROWD)


def distribution(variant: str, hand: int, counts: Counter[int]) -> Distribution:
    packed, people = pack_times(sorted(counts.items()))
    return Distribution(variant=variant, hand=hand, people=people, packed=packed)


def store(distributions: Iterable[Distribution]) -> None:
    rest = iter(distributions)
    while batch := list(islice(rest, 500)):
        Distribution.objects.bulk_create(
            batch,
            update_conflicts=True,
            unique_fields=["hand", "variant"],
            update_fields=["people", "packed"],
        )


def _distributions() -> Iterator[Distribution]:
    """Holds four bytes for each ranked win of one variant."""
    for variant in list(Sample.objects.values_list("variant", flat=True).distinct()):
        times: defaultdict[int, array[int]] = defaultdict(lambda: array("I"))
        samples = Sample.objects.filter(variant=variant).values_list("wins", flat=True)
        for wins in samples.iterator(2000):
            for hand, seconds in times_by_hand(wins).items():
                times[hand].append(seconds)
        for hand, seconds_of_all in times.items():
            if is_read(variant, hand, len(seconds_of_all)):
                yield distribution(variant, hand, Counter(seconds_of_all))
