"""A player's hands of the day. They are read from the stored wins, so nothing else is kept."""

from calendar import Calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db import DatabaseError
from django.db.models import F, OuterRef, QuerySet, Subquery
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


def _wins_with_days(results: QuerySet[Result]) -> QuerySet[Any]:
    """A win from before its hand's day is just a win."""
    # Naming the days' hands lets the database look those up, rather than read every result.
    wins = results.filter(won=True, variant=daily.VARIANT, hand__in=Day.objects.values("hand"))
    day = Day.objects.filter(hand=OuterRef("hand")).values("date")
    return wins.annotate(day=Subquery(day)).filter(day__lte=F("begun_on"))


def daily_wins(results: QuerySet[Result]) -> dict[date, DailyWin]:
    """For each day, the win that was begun first."""
    wins = _wins_with_days(results).defer("log", "splits").order_by("-begun_on", "-finished_at")
    return {win.day: DailyWin(win.day, win) for win in wins}


class DailyProgress(NamedTuple):
    solved: int
    streak: int
    best_streak: int
    is_today_solved: bool


def daily_progress(results: QuerySet[Result]) -> DailyProgress:
    wins, today = set(_wins_with_days(results).values_list("day", "begun_on")), daily.today()
    solved = {day for day, _ in wins}
    on_the_day = {day for day, begun_on in wins if day == begun_on}
    return DailyProgress(len(solved), *streaks(on_the_day, today), today in solved)


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The current one, which today's unsolved hand does not end yet, and the best."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    return lengths.get(today) or lengths.get(today - ONE_DAY, 0), max(lengths.values(), default=0)


def streaks_of(wins: dict[date, DailyWin]) -> tuple[int, int]:
    return streaks([day for day, win in wins.items() if win.is_on_the_day], daily.today())


def is_day_solved(request: HttpRequest, day: date) -> bool:
    """As the calendar counts it. A page does without the mark when the database is down."""
    try:
        player = current_player(request)
        return bool(player and _wins_with_days(player.results.all()).filter(day=day).exists())
    except DatabaseError:
        return False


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
