"""The table: a hand's page, and every move made on it."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from django.core.exceptions import (
    BadRequest,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.sessions import occupancy
from games.engine.deals import BadHandError, read_hand_number
from games.engine.variants import VARIANTS
from games.models import Result
from games.move_requests import Turn, new_turn, take_turn, unreadable_turn
from games.records import daily
from games.records.chosen_levels import remember_level
from games.records.dealing import choices, unsolved_hand
from games.records.last_played import remember_variant
from games.records.share_keys import rival_behind
from games.rendering.compression import MOVE_QUALITY, PAGE_QUALITY, compress
from games.rendering.frame import render_deal
from games.rendering.page import ORDINARY, Occasion, render_page, render_stored_page
from games.rendering.table import render_table
from games.state.changes import is_change
from games.state.tokens import Game
from games.text import messages
from games.text.names import page_title
from games.views.results import Stored, store_from_form
from games.views.sync import answer_change


# A forged request could change nobody's record: at most a hint queues a search, which belongs to
# nobody and is rate-limited. Storing a result does check the CSRF token.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, variant: str, typed_hand: str = "") -> HttpResponse:
    try:
        hand = read_hand_number(typed_hand) if typed_hand else None
    except BadHandError:
        context = {"variant": variant, "hand_range": messages.hand_range()}
        return render(request, "games/missing/no_such_hand.html", context, status=404)

    if request.method != "POST" and hand and typed_hand != str(hand):
        return redirect("hand", variant, hand, permanent=True)
    if request.method != "POST" and (url := _own_page(request.GET.get("game", ""), variant)):
        return redirect(url)
    return serve_table(request, variant, hand)


def _own_page(slot: str, variant: str) -> str:
    """Any save opens at `?game=SLOT`, but a day's and a race's own pages have their strips."""
    with suppress(ValueError, DatabaseError):
        if slot.startswith("day-"):
            return daily.url_of(variant, date.fromisoformat(slot[-10:]))
        if slot.startswith("race-") and rival_behind(key := slot.removeprefix("race-")):
            return reverse("race", args=[key])
    return ""


def serve_table(
    request: HttpRequest, variant: str, hand: int | None, occasion: Occasion = ORDINARY
) -> HttpResponse:
    if request.method == "POST":
        return as_sent(request, _play(request, variant, hand, occasion))
    if "stored" in request.GET:
        return as_sent(request, render_stored_page(request, variant, hand, occasion))
    turn = new_turn(variant, hand or unsolved_hand(request, variant))
    if occasion is ORDINARY:
        response = as_sent(request, render_deal(request, turn, hand), MOVE_QUALITY)
    else:
        response = as_sent(request, render_page(request, turn, hand, occasion))
    remember_variant(request, response, variant)
    return response


def as_sent(
    request: HttpRequest, response: HttpResponse, quality: int = PAGE_QUALITY
) -> HttpResponse:
    response["Vary"] = "HX-Request, Accept-Encoding"
    response["Cache-Control"] = "private, no-cache"
    compress(request, response, MOVE_QUALITY if request.method == "POST" else quality)
    return response


def _play(request: HttpRequest, variant: str, hand: int | None, occasion: Occasion) -> HttpResponse:
    try:
        if is_change(request.POST):
            return answer_change(request, variant)
        turn = take_turn(request, variant, hand)
        if (other := request.POST.get("variant", variant)) != variant and other in VARIANTS:
            return _deal_another_variant(request, other, turn.left)
        status = 400 if turn.problem else 200
    except (RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent):
        turn, status = unreadable_turn(variant, hand, messages.too_large()), 413
    except (BadRequest, MultiPartParserError):
        turn, status = unreadable_turn(variant, hand, messages.bad_token()), 400

    if getattr(request, "htmx", False):
        html = render_table(turn)
        if turn.dealt in ("random", "number"):
            chosen = turn.game.play.hand if turn.dealt == "number" else None
            html += format_html("<title>{}</title>", page_title(variant, chosen))
        return HttpResponse(html, status=status)
    return answer_form(request, turn, hand, occasion, status)


def answer_form(
    request: HttpRequest, turn: Turn, hand: int | None, occasion: Occasion, status: int
) -> HttpResponse:
    """Without JavaScript: stores the game if it has ended, and gives the next page."""
    stored = _store(request, turn.finished)
    if turn.dealt:
        address = reverse("hand", args=[turn.game.play.variant, turn.game.play.hand])
        response: HttpResponse = redirect((turn.dealt == "again" and occasion.address) or address)
        _keep_level(request, response, turn.game.play.variant)
    else:
        result = stored.result if stored else None
        response = render_page(request, _as_stored(turn, result), hand, occasion, status, result)
    return stored.sign(response) if stored else response


def _keep_level(request: HttpRequest, response: HttpResponse, variant: str) -> None:
    if (choice := request.POST.get("level")) in ("", *choices(variant)):
        remember_level(request, response, variant, choice)


def _store(request: HttpRequest, game: Game | None) -> Stored | None:
    """A game that was last touched before somebody signed out is theirs, not this visitor's."""
    if game is None or game.touched_at <= occupancy(request).left_at_ms:
        return None
    return store_from_form(request, game)


def _deal_another_variant(request: HttpRequest, variant: str, left: Game | None) -> HttpResponse:
    """Without JavaScript a game lives in its page, so the one that is left ends here."""
    stored = _store(request, left) if left and left.play_id else None
    hand = unsolved_hand(request, variant, request.POST.get("level"))
    response = redirect("hand", variant, hand)
    _keep_level(request, response, variant)
    return stored.sign(response) if stored else response


def _as_stored(turn: Turn, result: Result | None) -> Turn:
    """A reload makes the winning move again, later. The time that counts is the first."""
    if result is None or result.log != turn.game.play.line:
        return turn
    play = replace(turn.game.play, elapsed_ms=result.elapsed_ms)
    return replace(
        turn, game=replace(turn.game, play=play), outcome=replace(turn.outcome, play=play)
    )
