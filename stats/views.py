from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import conditional_page

from accounts.players import account_initial, current_player
from freecell_site.lib.site import site_origin
from games.records.daily import VARIANT, today
from games.records.share_keys import rival_behind
from stats.daily import asked_day, daily_record
from stats.record import player_record
from stats.summary import win_summary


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
