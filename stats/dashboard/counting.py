"""Keeps the daily totals, reading only new results and their players' days.

`PlayerDay` remembers what each person has put into the totals. Their days are counted afresh and
the totals take the difference, so it does no harm to meet a result twice, or days late.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, Max, Q
from django.db.models.functions import TruncDate
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import guest_merging
from games.models import Result
from stats.models import ALL_VARIANTS, Counting, DayTotal, NewAccount, PlayerDay, Recount

AT_ONCE = 2000
MERGED_AT_ONCE = 50
RUN_SECONDS = 5
"""A first count of a large site takes several runs, so that mail never waits long behind it."""
OVERLAP = 2000
"""A result can commit after one with a higher id, so the next run meets the newest again."""
FIGURES = ("players", "returning", "games", "wins")
EVER = (date(1970, 1, 2), date(9000, 1, 1))

Days = dict[tuple[int, date, str], tuple[int, int]]
"""Games and wins, for each player, day and variant."""
Totals = Counter[tuple[date, str, str]]
"""For each day, variant and figure."""


@receiver(guest_merging)
def note_merge(guest: Player, player: Player, **kwargs: Any) -> None:
    Recount.objects.bulk_create([Recount(player=guest), Recount(player=player)])


@receiver(post_delete, sender=Player)
def note_deletion(instance: Player, **kwargs: Any) -> None:
    """A count that is under way may yet write days of theirs, which the next one removes."""
    Recount.objects.create(player_id=instance.pk)


@receiver(post_save, sender=User)
def note_account(instance: User, created: bool, raw: bool, **kwargs: Any) -> None:
    """Adding to the total here would make a sign-in wait for a count. A dump has its own notes."""
    if created and not raw:
        NewAccount.objects.create(day=timezone.localdate(instance.date_joined))


def count_changes() -> bool:
    """Whether the totals are now up to date. Each step is a short transaction of its own."""
    deadline = time.monotonic() + RUN_SECONDS
    before = Counting.objects.get_or_create(pk=1)[0]
    newest = Result.objects.aggregate(pk=Max("pk", default=0))["pk"]
    read, settled = before.settled_id, max(before.newest_id, newest - OVERLAP)
    while True:
        with transaction.atomic():
            if not (state := Counting.objects.select_for_update(skip_locked=True).first()):
                return False
            read = _count_results(read, newest)
            state.settled_id = max(state.settled_id, min(read, settled))
            if is_done := read >= newest and _count_merges():
                _count_accounts(is_first_run=not state.finished_at)
                state.newest_id, state.finished_at = newest, timezone.now()
                state.settled_id = min(state.settled_id, newest)  # The newest may be deleted.
            state.save()
        if is_done or time.monotonic() > deadline:
            return is_done


def _count_results(after: int, newest: int) -> int:
    """Returns the id that it got to."""
    new = Result.objects.filter(pk__gt=after, pk__lte=newest).order_by("pk")
    rows = list(new.values_list("pk", "player", "begun_on", "finished_at")[:AT_ONCE])
    spans: dict[int, tuple[date, date]] = {}
    for _pk, player, begun_on, finished_at in rows:
        day = timezone.localdate(finished_at)
        first, last = spans.get(player, (day, day))
        # A win replaces the same play's give-up, which may be on any day since the deal.
        spans[player] = min(first, day, begun_on or day), max(last, day)
    alike = defaultdict(list)
    for player, span in spans.items():
        alike[span].append(player)
    for span, players in alike.items():
        _recount(players, *span)
    return rows[-1][0] if len(rows) == AT_ONCE else newest


def _count_merges() -> bool:
    """Whether that was the last of them."""
    notes = dict(Recount.objects.order_by("pk").values_list("pk", "player")[:MERGED_AT_ONCE])
    if notes:
        _recount(set(notes.values()), *EVER)
        Recount.objects.filter(pk__in=notes).delete()
    return len(notes) < MERGED_AT_ONCE


def _recount(players: Collection[int], first: date, last: date) -> None:
    theirs = PlayerDay.objects.filter(player__in=players)
    veterans = set(theirs.filter(day__lt=first).values_list("player", flat=True).distinct())
    # Later days are read too: a late game can turn the first of them into a return.
    columns = ("pk", "player", "day", "variant", "games", "wins")
    stored = list(theirs.filter(day__gte=first).values_list(*columns))
    old: Days = {row[1:4]: row[4:] for row in stored}
    new = {key: old[key] for key in old if key[1] > last} | _days(players, first, last)
    # Asked last. Somebody deleted meanwhile leaves the totals as they are, and no days behind.
    if gone := set(players) - set(
        Player.objects.filter(pk__in=players).values_list("pk", flat=True)
    ):
        PlayerDay.objects.filter(player__in=gone).delete()
        _recount(set(players) - gone, first, last)
        return
    outdated = [row[0] for row in stored if new.get(row[1:4]) != row[4:]]
    PlayerDay.objects.filter(pk__in=outdated).delete()
    PlayerDay.objects.bulk_create(
        PlayerDay(player_id=player, day=day, variant=variant, games=games, wins=wins)
        for (player, day, variant), (games, wins) in new.items() - old.items()
    )
    change = _totals(new, veterans)
    change.subtract(_totals(old, veterans))
    _add(change)


def _days(players: Collection[int], first: date, last: date) -> Days:
    results = Result.objects.filter(
        player__in=players,
        finished_at__gte=_start_of(first),
        finished_at__lt=_start_of(last + timedelta(days=1)),
    )
    rows = results.values_list("player", TruncDate("finished_at"), "variant").annotate(
        games=Count("pk"), wins=Count("pk", filter=Q(won=True))
    )
    return {(player, day, variant): (games, wins) for player, day, variant, games, wins in rows}


def _totals(days: Days, veterans: Iterable[int]) -> Totals:
    totals: Totals = Counter()
    first_days, counted = dict.fromkeys(veterans, date.min), set()
    for (player, day, variant), (games, wins) in sorted(days.items()):
        for group in (variant, ALL_VARIANTS):
            totals[day, group, "games"] += games
            totals[day, group, "wins"] += wins
            if (player, day, group) not in counted:
                counted.add((player, day, group))
                totals[day, group, "players"] += 1
                totals[day, group, "returning"] += first_days.setdefault(player, day) < day
    return totals


def _add(change: Totals) -> None:
    changed = {(day, variant) for (day, variant, _figure), amount in change.items() if amount}
    stored = DayTotal.objects.filter(day__in={day for day, _variant in changed})
    before = {(one.day, one.variant): one for one in stored}
    rows = []
    for day, variant in changed:
        old = before.get((day, variant), DayTotal())
        sums = {name: getattr(old, name) + change[day, variant, name] for name in FIGURES}
        rows.append(DayTotal(day=day, variant=variant, **sums))
    _store(rows, FIGURES)


def _count_accounts(is_first_run: bool) -> None:
    notes = dict(NewAccount.objects.values_list("pk", "day"))
    NewAccount.objects.filter(pk__in=notes).delete()
    if is_first_run:  # The site may be older than its notes.
        days = Counter(User.objects.values_list(TruncDate("date_joined"), flat=True))
    else:
        days = Counter(notes.values())
        totals = DayTotal.objects.filter(day__in=list(days), variant=ALL_VARIANTS)
        days.update(dict(totals.values_list("day", "new_accounts")))
    rows = [DayTotal(day=day, variant=ALL_VARIANTS, new_accounts=days[day]) for day in days]
    _store(rows, ["new_accounts"])


def _store(rows: list[DayTotal], fields: Collection[str]) -> None:
    DayTotal.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["day", "variant"], update_fields=fields
    )


def _start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, datetime.min.time()))
