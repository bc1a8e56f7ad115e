"""A player's hands of the day. They are read from the stored wins, so nothing else is kept."""

from calendar import Calendar
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db import DatabaseError
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery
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

    @property
    def is_today(self) -> bool:
        return self.day == daily.today()

    @cached_property
    def comparison(self) -> Comparison | None:
        return compare_with_the_day(self.result)


def _wins_with_days(results: QuerySet[Result], variant: str) -> QuerySet[Any]:
    """A win from before its hand's day is just a win."""
    days = Day.objects.filter(variant=variant)
    # Naming the days' hands lets the database look those up, rather than read every result.
    wins = results.filter(won=True, variant=variant, hand__in=days.values("hand"))
    day = days.filter(hand=OuterRef("hand")).values("date")
    return wins.annotate(day=Subquery(day)).filter(day__lte=F("begun_on"))


def daily_wins(results: QuerySet[Result], variant: str) -> dict[date, DailyWin]:
    """For each day, the win that was begun first."""
    wins = _wins_with_days(results, variant).defer("log", "splits", "hints")
    return {win.day: DailyWin(win.day, win) for win in wins.order_by("-begun_on", "-finished_at")}


class DailyProgress(NamedTuple):
    solved: int
    best_streak: int
    """Of days with a win in any variant."""
    streaks: dict[str, int]
    """Each variant's, where it is still going."""
    solved_today: set[str]


def solved_days(results: QuerySet[Result], variants: Iterable[str]) -> dict[str, dict[date, bool]]:
    """Whether each of a variant's solved days was won on the day itself. It is one query."""
    each = [
        _wins_with_days(results, one).values_list("variant", "day", "begun_on") for one in variants
    ]
    days: dict[str, dict[date, bool]] = defaultdict(dict)
    for variant, day, begun_on in each[0].union(*each[1:], all=True) if each else ():
        days[variant][day] = days[variant].get(day, False) or day == begun_on
    return days


def daily_progress(results: QuerySet[Result], variants: Iterable[str]) -> DailyProgress:
    solved, today = solved_days(results, variants), daily.today()
    on_the_day = {one: {day for day in days if days[day]} for one, days in solved.items()}
    current = {variant: streaks(days, today)[0] for variant, days in on_the_day.items()}
    return DailyProgress(
        solved=sum(map(len, solved.values())),
        best_streak=streaks(set().union(*on_the_day.values()), today)[1],
        streaks={variant: streak for variant, streak in current.items() if streak},
        solved_today={variant for variant, days in solved.items() if today in days},
    )


def streaks(days: Collection[date], today: date) -> tuple[int, int]:
    """The current one, which today's unsolved hand does not end yet, and the best."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - ONE_DAY, 0) + 1
    return lengths.get(today) or lengths.get(today - ONE_DAY, 0), max(lengths.values(), default=0)


def streaks_of(wins: dict[date, DailyWin]) -> tuple[int, int]:
    return streaks([day for day, win in wins.items() if win.is_on_the_day], daily.today())


def solved_variants(request: HttpRequest, day: date) -> set[str]:
    """As the calendar counts them. A page does without its marks when the database is down."""
    try:
        if not (player := current_player(request)):
            return set()
        wins = player.results.filter(
            won=True, variant=OuterRef("variant"), hand=OuterRef("hand"), begun_on__gte=day
        )
        return set(Day.objects.filter(Exists(wins), date=day).values_list("variant", flat=True))
    except DatabaseError:
        return set()


def daily_record(request: HttpRequest, day: date, variant: str) -> dict[str, Any]:
    """The calendar of the month that was asked for, or else of that day's."""
    today = daily.today()
    try:
        player = current_player(request)
        wins = daily_wins(player.results.all(), variant) if player else {}
        comparison, is_known = wins[day].comparison if day in wins else None, True
    except DatabaseError:
        wins, comparison, is_known = {}, None, False
    month = asked_day(request.GET.get("month", ""), day).replace(day=1)
    streak, best_streak = streaks_of(wins)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    later = (month + 31 * ONE_DAY).replace(day=1)
    return {
        "variant": variant,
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
