"""The table on which a visitor races against somebody's win."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.players import current_player
from games.engine.variants import VARIANTS
from games.kinds import VARIANT_NAMES
from games.records.races import race_name
from games.records.share_keys import rival_behind
from games.rendering.page import PageOptions
from games.state.splits import read_splits
from games.text.messages import clock_time
from games.views.play import serve_table


@csrf_exempt  # As for any table.
@require_http_methods(["GET", "HEAD", "POST"])
def race(request: HttpRequest, key: str) -> HttpResponse:
    if not (rival := rival_behind(key)):
        return render(request, "games/missing/no_such_link.html", status=404)
    goal = VARIANTS[rival.variant].goal
    names = {"game": VARIANT_NAMES[rival.variant], "time": clock_time(rival.seconds)}
    page = {
        "key": key,
        "rival": rival,
        "is_own": (player := current_player(request)) and player.pk == rival.player_id,
        "rival_name": race_name(rival.player_id),
        "goal": goal,
        "splits": read_splits(rival.splits) or [(goal, rival.seconds)],
        "title": gettext("%(game)s: can you beat %(time)s?") % names,
    }
    options = PageOptions("games/play/race.html", request.path, page, rival, slot=f"race-{key}")
    return serve_table(request, rival.variant, rival.hand, options)
