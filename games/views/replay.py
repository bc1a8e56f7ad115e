"""A finished game, played back for its player or for anybody who has the link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.advice import solver_form
from games.engine.packing import unpack_moves
from games.models import Result
from games.records.results import solved_hands
from games.records.seen_solutions import remember_studied
from games.records.share_keys import linked_result
from games.rendering.viewer import as_text, asked_step, ending, positions_along, viewer
from games.text.names import page_title


@require_safe
@never_cache
def replay(request: HttpRequest, key: str) -> HttpResponse:
    if not (result := linked_result(key, "replay")):
        return render(request, "games/missing/no_such_link.html", status=404)
    return replay_page(request, result, {})


def replay_page(request: HttpRequest, result: Result, more: dict[str, str]) -> HttpResponse:
    moves = list(unpack_moves(result.log))
    positions = positions_along(result.start, moves)
    step = asked_step(request.GET.get("step", ""))
    is_own = (player := current_player(request)) is not None and player.pk == result.player_id
    gives_it_away = not is_own and (result.won or result.helped)
    has_notation = result.variant == solver_form.VARIANT and moves
    last = ending(result.won)
    context = viewer(result.variant, result.hand, positions, moves, step, last, len(moves)) | {
        "title": page_title(result.variant, result.hand),
        "result": result,
        "is_own": is_own,
        # A win that came first still counts.
        "spoils_it": gives_it_away and not solved_hands(player, result.variant, [result.hand]),
        "text": as_text(result.hand, positions, moves) if has_notation else "",
    }
    response = render(request, "games/viewer/replay.html", context | more)
    if gives_it_away:
        remember_studied(request, response, result.variant, result.hand)
    return response
