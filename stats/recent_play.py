"""What the profile says of a player's latest games. None of it reads a long record whole."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Value
from django.utils import timezone
from django_stubs_ext import StrOrPromise

from games.models import Result
from games.solver.catalogue import catalogue, is_known_lost
from games.text.names import LEVEL_NAMES
from stats.charts import bar_percent

WEEKS = 8
LATEST_WINS = 20
LATEST_GAMES = 300
LATEST_GIVEN_UP = 100
HANDS_OFFERED = 5


class Week(NamedTuple):
    monday: date
    sunday: date
    wins: int
    percent: int
    """Of the best week's wins."""


class Difficulty(NamedTuple):
    name: StrOrPromise
    wins: int
    played: int

    @property
    def percent(self) -> int:
        return bar_percent(self.wins, self.played)


def wins_by_week(results: QuerySet[Result], today: date) -> list[Week]:
    """From this week back to the earliest of the WEEKS that has a win."""
    mondays = [today - timedelta(days=today.weekday(), weeks=ago) for ago in range(WEEKS)]
    starts = [datetime.combine(day, time(), timezone.get_default_timezone()) for day in mondays]
    counts = [Count("finished_at", filter=Q(finished_at__gte=start)) for start in starts]
    recent = _ended(results, won=True).filter(finished_at__gte=starts[-1])
    since = recent.aggregate(**{f"since_{n}": count for n, count in enumerate(counts)})
    wins = [since[f"since_{n}"] - since.get(f"since_{n - 1}", 0) for n in range(WEEKS)]
    return [
        Week(monday, monday + timedelta(days=6), wins[n], bar_percent(wins[n], max(wins)))
        for n, monday in enumerate(mondays)
        if any(wins[n:])
    ]


def latest_wins(results: QuerySet[Result]) -> list[Result]:
    """Oldest first."""
    wins = _ended(results, won=True).defer("log", "splits", "hints")
    return list(wins.order_by("-finished_at")[:LATEST_WINS])[::-1]


def by_difficulty(results: QuerySet[Result], variant: str) -> list[Difficulty]:
    """How each level went in the variant's LATEST_GAMES."""
    known = catalogue(variant)
    latest = results.order_by("-finished_at", "-pk").values_list("hand", "won")
    games = Counter((known.levels[hand], won) for hand, won in latest[:LATEST_GAMES])
    return [
        Difficulty(LEVEL_NAMES[level], games[level, True], played)
        for level in known.grades
        if (played := games[level, True] + games[level, False])
    ]


def hands_to_try_again(results: QuerySet[Result], variant: str) -> list[int]:
    """The variant's latest that were given up and never won, but for those that nobody can win."""
    won = results.filter(is_first=True, hand=OuterRef("hand"))
    given_up = _ended(results, won=False).order_by("-finished_at").annotate(is_solved=Exists(won))
    latest = given_up.values_list("hand", "is_solved")[:LATEST_GIVEN_UP]
    hands = (hand for hand, is_solved in latest if not (is_solved or is_known_lost(variant, hand)))
    return list(dict.fromkeys(hands))[:HANDS_OFFERED]


def _ended(results: QuerySet[Result], won: bool) -> QuerySet[Result]:
    """A plain bool makes `WHERE won`, for which SQLite does not use the index."""
    return results.filter(won=Value(won))
