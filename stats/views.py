from typing import Any
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import conditional_page

from accounts.players import absorb_guest, account_initial, current_player
from freecell_site.lib.site import site_origin
from games.engine.variants import VARIANTS
from games.models import Result
from games.records.daily import VARIANT, today
from games.records.last_played import last_variant
from games.records.share_keys import rival_behind
from stats.badges import badges
from stats.daily import asked_day, daily_progress, daily_record
from stats.recent_play import by_difficulty, hands_to_try_again, wins_by_week
from stats.record import player_record
from stats.summary import win_summary
from stats.xp import Level

HISTORY_PAGE, SOLVED_PAGE = 15, 40


@never_cache
def summary(request: HttpRequest, play_id: str) -> HttpResponse:
    if not (player := current_player(request)):
        raise Http404
    win = get_object_or_404(player.results.defer("log"), play_id=UUID(play_id), won=True)
    if "again" in request.GET:
        return render(request, "stats/won_before.html")
    rival = rival_behind(request.GET.get("race", ""))
    return render(request, "stats/summary.html", win_summary(win, rival, site_origin(request)))


@cache_control(private=True, no_cache=True)
@conditional_page
def record(request: HttpRequest) -> HttpResponse:
    """What the table's script keeps for marks and warnings, and the badge a stored page lacks."""
    data = player_record(current_player(request)) | {"initial": account_initial(request)}
    return JsonResponse(data, json_dumps_params={"separators": (",", ":")})


@never_cache
def calendar(request: HttpRequest, typed_day: str, variant: str = VARIANT) -> HttpResponse:
    day = asked_day(typed_day, today())
    return render(request, "stats/calendar.html", daily_record(request, day, variant))


@never_cache
@ensure_csrf_cookie
def profile(request: HttpRequest) -> HttpResponse:
    absorb_guest(request)
    player = current_player(request)
    tallies = list(player.tallies.order_by("variant")) if player else []
    results = player.results.all() if player else Result.objects.none()
    history = results.defer("log", "splits", "hints").order_by("-finished_at", "-pk")
    solved = results.filter(is_first=True).order_by("variant", "hand").values("variant", "hand")
    daily = daily_progress(results, [tally.variant for tally in tallies if tally.wins])
    followed = {last_variant(request), *daily.streaks}
    context = {
        "player": player,
        "daily": daily,
        "todays_hands": [(one, daily.streaks.get(one)) for one in VARIANTS if one in followed],
        "badges": badges(tallies, daily, results),
        "weeks": wins_by_week(results, today()),
        "difficulties": by_difficulty(results),
        "unsolved": hands_to_try_again(results),
        "level": Level(sum(tally.xp for tally in tallies)),
        "wins": sum(tally.wins for tally in tallies),
        "tallies": tallies,
        "history": _page(
            history,
            sum(tally.played for tally in tallies),
            HISTORY_PAGE,
            request.GET.get("history"),
        ),
        "solved": _page(
            solved, sum(tally.solved for tally in tallies), SOLVED_PAGE, request.GET.get("solved")
        ),
    }
    return render(request, "stats/profile.html", context)


def _page(rows: QuerySet[Any, Any], count: int, size: int, number: str | None) -> Page[Any]:
    paginator = Paginator(rows, size)
    paginator.count = count  # The tallies know it, which saves counting thousands of rows.
    return paginator.get_page(number)
