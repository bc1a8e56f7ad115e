"""The profile: how a player is doing, then one of their games, and the rest a step further."""

from datetime import timedelta
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.players import absorb_guest, current_player
from games.engine.variants import VARIANTS
from games.models import Result
from games.records.daily import today
from games.records.last_played import last_variant
from stats.badges import badges, has_made_par
from stats.charts import wins_charts
from stats.circles.standings import circle_days
from stats.daily import daily_progress
from stats.models import Tally
from stats.races import latest_races
from stats.recent_play import by_difficulty, hands_to_try_again, latest_wins, wins_by_week
from stats.xp import Level

HISTORY_PAGE, SOLVED_PAGE = 15, 40
NEWS_LASTS = timedelta(days=7)
"""The races are open for this long after one has ended."""


@never_cache
@ensure_csrf_cookie
def profile(request: HttpRequest) -> HttpResponse:
    absorb_guest(request)
    player = current_player(request)
    tallies = list(player.tallies.order_by("-played", "variant")) if player else []
    results = player.results.all() if player else Result.objects.none()
    daily = daily_progress(results, [tally.variant for tally in tallies if tally.wins])
    races = latest_races(player)
    followed = [last_variant(request), *(one for one in VARIANTS if one in daily.streaks)]
    history = results.defer("log", "splits", "hints").order_by("-finished_at", "-pk")
    played = sum(tally.played for tally in tallies)
    context = {
        "player": player,
        "level": Level(sum(tally.xp for tally in tallies)),
        "wins": sum(tally.wins for tally in tallies),
        "tallies": tallies,
        "daily": daily,
        "todays_hands": [(one, daily.streaks.get(one)) for one in dict.fromkeys(followed)],
        "circles": circle_days(player, today()),
        "races": races,
        "has_new_race": races and races[0].taken.finished_at > timezone.now() - NEWS_LASTS,
        "badges": badges(tallies, daily, has_made_par(results, tallies)),
        "weeks": wins_by_week(results, today()),
        "history": _page(history, played, HISTORY_PAGE, request.GET.get("history")),
    }
    if tallies:
        asked = (tally for tally in tallies if tally.variant == request.GET.get("game"))
        context |= _one_game(next(asked, tallies[0]), results, request.GET.get("solved"))
    return render(request, "stats/profile.html", context)


def _one_game(tally: Tally, results: QuerySet[Result], page: str | None) -> dict[str, Any]:
    own = results.filter(variant=tally.variant)
    solved = own.filter(is_first=True).order_by("hand").values_list("hand", flat=True)
    return {
        "tally": tally,
        "charts": wins_charts(latest_wins(own), tally.variant),
        "difficulties": by_difficulty(own, tally.variant),
        "unsolved": hands_to_try_again(own, tally.variant),
        "solved": _page(solved, tally.solved, SOLVED_PAGE, page),
    }


def _page(rows: QuerySet[Any, Any], count: int, size: int, number: str | None) -> Page[Any]:
    paginator = Paginator(rows, size)
    paginator.count = count  # The tallies know it, which saves counting thousands of rows.
    return paginator.get_page(number)
