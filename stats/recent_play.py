"""What the profile says of a player's latest games. None of it reads a long record whole."""

from collections import Counter
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Value
from django.utils import timezone
from django_stubs_ext import StrOrPromise

from games.engine.variants import VARIANTS
from games.models import Result
from games.solver.catalogue import catalogue, is_known_lost
from games.text.names import LEVEL_NAMES
from stats.charts import bar_percent

WEEKS = 8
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


def by_difficulty(results: QuerySet[Result]) -> list[tuple[str, int, list[Difficulty]]]:
    """For each graded variant among the LATEST_GAMES: how many games, and how each level went."""
    latest = results.order_by("-finished_at", "-pk").values_list("variant", "hand", "won")
    games = Counter(
        (variant, catalogue(variant).levels[hand], won)
        for variant, hand, won in latest[:LATEST_GAMES]
    )
    found = []
    for variant in VARIANTS:
        levels = [
            Difficulty(
                name, wins := games[variant, level, True], wins + games[variant, level, False]
            )
            for level, name in LEVEL_NAMES.items()
            if level in catalogue(variant).grades
        ]
        if played := sum(level.played for level in levels):
            found.append((variant, played, levels))
    return found


def hands_to_try_again(results: QuerySet[Result]) -> list[tuple[str, int]]:
    """The latest that were given up and never won, but for those that nobody can win."""
    won = results.filter(is_first=True, variant=OuterRef("variant"), hand=OuterRef("hand"))
    given_up = _ended(results, won=False).order_by("-finished_at").annotate(is_solved=Exists(won))
    latest = given_up.values_list("variant", "hand", "is_solved")[:LATEST_GIVEN_UP]
    hands = dict.fromkeys(
        (variant, hand)
        for variant, hand, is_solved in latest
        if not is_solved and not is_known_lost(variant, hand)
    )
    return list(hands)[:HANDS_OFFERED]


def _ended(results: QuerySet[Result], won: bool) -> QuerySet[Result]:
    """A plain bool makes `WHERE won`, for which SQLite does not use the index."""
    return results.filter(won=Value(won))
