"""A player's hands of the day. They are read from the stored wins, so nothing else is kept."""

from calendar import Calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from django.db import DatabaseError
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest

from accounts.players import current_player
from games.models import Day, Result
from games.records import daily
from stats.comparison import Comparison, compare_with_the_day

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class DailyWin:
    day: date
    result: Result

    @property
    def is_on_the_day(self) -> bool:
        return self.result.begun_on == self.day

    @cached_property
    def comparison(self) -> Comparison | None:
        return compare_with_the_day(self.result)


def daily_wins(results: QuerySet[Result]) -> dict[date, DailyWin]:
    """For each day, the win that was begun first. One from before the day is just a win."""
    days = Day.objects.filter(hand=OuterRef("hand"), date__lte=OuterRef("begun_on"))
    wins = results.filter(won=True, variant=daily.VARIANT).annotate(
        day=Subquery(days.values("date"))
    )
    latest_first = (
        wins.filter(day__isnull=False).defer("log", "splits").order_by("-begun_on", "-finished_at")
    )
    return {win.day: DailyWin(win.day, win) for win in latest_first}


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The current one, which today's unsolved hand does not end yet, and the best."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    return lengths.get(today) or lengths.get(today - ONE_DAY, 0), max(lengths.values(), default=0)


def streaks_of(wins: dict[date, DailyWin]) -> tuple[int, int]:
    return streaks([day for day, win in wins.items() if win.is_on_the_day], daily.today())


def daily_record(request: HttpRequest, day: date) -> dict[str, Any]:
    """The calendar of the month that was asked for, or else of that day's."""
    today = daily.today()
    try:
        player = current_player(request)
        wins = daily_wins(player.results.all()) if player else {}
        comparison, is_known = wins[day].comparison if day in wins else None, True
    except DatabaseError:
        wins, comparison, is_known = {}, None, False
    month = asked_day(request.GET.get("month", ""), day).replace(day=1)
    streak, best_streak = streaks_of(wins)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    later = (month + 31 * ONE_DAY).replace(day=1)
    return {
        "day": day,
        "today": today,
        "is_known": is_known,
        "win": wins.get(day),
        "comparison": comparison,
        "streak": streak,
        "best_streak": best_streak,
        "solved": len(wins),
        "month": month,
        "weeks": [[(one, wins.get(one)) for one in week] for week in weeks],
        "earlier": month - ONE_DAY if month > daily.FIRST_DAY else None,
        "later": later if later <= today else None,
    }


def asked_day(text: str, default: date) -> date:
    try:
        return min(max(date.fromisoformat(text), daily.FIRST_DAY), daily.today())
    except ValueError:
        return default
