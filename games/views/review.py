"""A player's review of their own finished game, which waits its turn on the solver's queue."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from freecell_site.lib.rate_limits import is_allowed
from freecell_site.lib.task_queue import publish
from games.advice.searches import ABANDONED_AFTER
from games.engine.packing import unpack_moves
from games.engine.position import TURN
from games.kinds import game_of
from games.models import Result, Review
from games.move_requests import TableState
from games.records.carrying_on import carried_id
from games.records.seen_solutions import remember_studied
from games.rendering.board import card_names
from games.rendering.page import PageOptions, render_page
from games.rendering.viewer import asked_step, ending, positions_along, viewer
from games.solver.catalogue import is_known_lost
from games.solver.review import Remark
from games.state.outcome import Outcome
from games.state.tokens import Attempt, now_ms
from games.tasks import review_result
from games.text import messages
from games.text.names import page_title


def own_result(view: Callable[[HttpRequest, Result], HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @never_cache
    @wraps(view)
    def find(request: HttpRequest, play_id: str) -> HttpResponse:
        player = current_player(request)
        result = player.results.filter(play_id=UUID(play_id)).first() if player else None
        if result is None:
            return render(request, "games/missing/no_such_link.html", status=404)
        return view(request, result)

    return find


@own_result
def review(request: HttpRequest, result: Result) -> HttpResponse:
    stored = _review_of(result) or _start(request, result)
    context = {"result": result, "title": page_title(result.variant, result.hand)}
    if not stored or not stored.remark:
        return render(request, "games/viewer/reviewing.html", context | {"is_queued": bool(stored)})
    context |= _findings(result, stored, request.GET.get("step", ""))
    response = render(request, "games/viewer/review.html", context)
    if stored.line and not result.won:
        remember_studied(request, response, result.variant, result.hand)
    return response


@own_result
def status(request: HttpRequest, result: Result) -> HttpResponse:
    stored = _review_of(result)
    return JsonResponse({"done": not stored or bool(stored.remark)})


@own_result
def carry_on(request: HttpRequest, result: Result) -> HttpResponse:
    """A play of its own, so the loss stands. Its id is fixed, so it can earn XP only once."""
    stored = _review_of(result)
    if result.won or not stored or not stored.remark:
        return redirect("review", result.play_id.hex)
    play = result.rebuilt_play().back_to(stored.cursor)
    play = replace(play, log=play.line, helped=True, plan=stored.line)
    now = now_ms()
    attempt = Attempt(play, now - play.elapsed_ms, now, carried_id(result).hex)
    url = reverse("hand", args=[play.variant, play.hand])
    options = PageOptions(form_url=url, slot=f"retry-{result.play_id.hex}")
    notice = gettext("Carry on from here. Your time will not count against others.")
    return render_page(request, TableState(attempt, Outcome(play, notice)), play.hand, options)


def _review_of(result: Result) -> Review | None:
    stored = Review.objects.filter(result=result).first()
    if stored and not stored.remark and timezone.now() - stored.created_at > ABANDONED_AFTER:
        stored.delete()
        return None
    return stored


def _start(request: HttpRequest, result: Result) -> Review | None:
    if not is_allowed(request, "search"):
        return None
    stored, is_new = Review.objects.get_or_create(result=result)
    if is_new and not publish(review_result, result.pk):
        stored.delete()
        return None
    return stored


def _findings(result: Result, stored: Review, step: str) -> dict[str, Any]:
    """The viewer shows the player's moves up to the cursor, and the solver's from there."""
    game, start, cursor = game_of(result.variant), result.start, stored.cursor
    played, line = list(unpack_moves(result.log)), list(unpack_moves(stored.line))
    moves = played[:cursor] + line if line else played
    positions, last = positions_along(start, moves), ending(bool(line) or result.won)
    own = messages.report_move(game, positions[cursor], played[cursor]) if played[cursor:] else ""
    better = messages.describe_move(game, positions[cursor], line[0]) if line else ""
    at, made = asked_step(step, cursor), len(moves) - len(line)
    shown = viewer(result.variant, result.hand, positions, moves, at, last, made)
    if stored.remark in (Remark.LOST_HERE, Remark.SHORTER) and played[cursor] != TURN:
        card = card_names(start)[positions[cursor].lead_card(played[cursor])]
        shown["film"]["mistake"] = {"step": cursor, "card": card}
    return shown | {
        "remark": stored.remark,
        "cursor": cursor,
        "number": cursor + 1,
        "own": own,
        "better": better,
        "taken": len(played) - cursor,
        "needed": len(line),
        "is_lost_hand": is_known_lost(result.variant, result.hand),
    }
