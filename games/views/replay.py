"""A finished game, played back for its player or for anybody who has the link."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games.advice import solver_form
from games.engine.packing import unpack_moves
from games.engine.position import Move, Position
from games.records.seen_solutions import remember_studied
from games.records.share_keys import linked_result
from games.rendering.viewer import as_text, asked_step, ending, positions_along, viewer
from games.text.messages import report_move
from games.text.names import page_title


@require_safe
@never_cache
def replay(request: HttpRequest, key: str) -> HttpResponse:
    if not (result := linked_result(key, "replay")):
        return render(request, "games/missing/no_such_link.html", status=404)
    moves = list(unpack_moves(result.log))
    positions = positions_along(result.start, moves)
    step = asked_step(request.GET.get("step", ""))
    is_own = (player := current_player(request)) is not None and player.pk == result.player_id
    gives_it_away = not is_own and (result.won or result.helped)
    has_notation = result.variant == solver_form.VARIANT and moves
    context = viewer(result.variant, result.hand, positions, moves, step, ending(result.won)) | {
        "title": page_title(result.variant, result.hand),
        "result": result,
        "is_own": is_own,
        "gives_it_away": gives_it_away,
        "text": as_text(result.hand, positions, moves) if has_notation else "",
    }
    caption_as_played(context, positions, moves)
    response = render(request, "games/viewer/replay.html", context)
    if gives_it_away:
        remember_studied(request, response, result.variant, result.hand)
    return response


def caption_as_played(
    shown: dict[str, Any], positions: Sequence[Position], played: Sequence[Move]
) -> None:
    """The viewer words its moves as advice. This rewords the first ones, which a player made."""
    captions, caption = shown["film"]["captions"], gettext("Move %(number)s of %(count)s: %(move)s")
    captions[: len(played)] = [
        caption % {"number": number, "count": shown["last_step"], "move": report_move(*made)}
        for number, made in enumerate(zip(positions, played, strict=False), 1)
    ]
    shown["caption"] = captions[shown["step"]]
