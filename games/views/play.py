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
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.sessions import account_cookie
from games.engine.deals import BadHandError, read_hand_number
from games.engine.variants import VARIANTS
from games.models import Result
from games.move_requests import TableState, apply_form, asked_level, deal_after_error, new_deal
from games.records import daily
from games.records.chosen_levels import remember_level
from games.records.dealing import choices, unsolved_hand
from games.records.last_played import remember_variant
from games.records.share_keys import rival_behind
from games.rendering.compression import PAGE_QUALITY, QUICK_QUALITY, compress
from games.rendering.page import ORDINARY, PageOptions, render_page, render_stored_page
from games.state.changes import is_change
from games.state.tokens import Attempt
from games.text import messages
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
    request: HttpRequest, variant: str, hand: int | None, options: PageOptions = ORDINARY
) -> HttpResponse:
    if request.method == "POST":
        return with_table_headers(request, _play(request, variant, hand, options))
    if "stored" in request.GET:
        return with_table_headers(request, render_stored_page(request, variant, hand, options))
    state = new_deal(variant, hand or unsolved_hand(request, variant))
    is_busy = options is ORDINARY and variant == next(iter(VARIANTS))
    quality = QUICK_QUALITY if is_busy else PAGE_QUALITY
    response = with_table_headers(request, render_page(request, state, hand, options), quality)
    remember_variant(request, response, variant)
    return response


def with_table_headers(
    request: HttpRequest, response: HttpResponse, quality: int = PAGE_QUALITY
) -> HttpResponse:
    response["Vary"] = "Accept-Encoding"
    response["Cache-Control"] = "private, no-cache"
    compress(request, response, QUICK_QUALITY if request.method == "POST" else quality)
    return response


def _play(
    request: HttpRequest, variant: str, hand: int | None, options: PageOptions
) -> HttpResponse:
    try:
        if is_change(request.POST):
            return answer_change(request, variant)
        state = apply_form(request, variant, hand)
        status = 400 if state.problem else 200
    except (RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent):
        state, status = deal_after_error(variant, hand, messages.too_large()), 413
    except (BadRequest, MultiPartParserError):
        state, status = deal_after_error(variant, hand, messages.bad_token()), 400

    return answer_form(request, state, hand, options, status)


def answer_form(
    request: HttpRequest, state: TableState, hand: int | None, options: PageOptions, status: int
) -> HttpResponse:
    """Without JavaScript: stores the game if it has ended, and gives the next page."""
    stored = _store(request, state.finished, options.slot)
    if state.dealt:
        url = reverse("hand", args=[state.attempt.play.variant, state.attempt.play.hand])
        response: HttpResponse = redirect((state.dealt == "again" and options.form_url) or url)
        _keep_level(request, response, state.attempt.play.variant)
    else:
        result = stored.result if stored else None
        response = render_page(request, _as_stored(state, result), hand, options, status, result)
    return stored.sign(response) if stored else response


def _keep_level(request: HttpRequest, response: HttpResponse, variant: str) -> None:
    if (choice := asked_level(request.POST)) in ("", *choices(variant)):
        remember_level(request, response, variant, choice)


def _store(request: HttpRequest, attempt: Attempt | None, slot: str) -> Stored | None:
    """A game that was last touched before somebody signed out is theirs, not this visitor's."""
    if attempt is None or attempt.touched_at <= account_cookie(request).left_at_ms:
        return None
    return store_from_form(request, attempt, slot)


def _as_stored(state: TableState, result: Result | None) -> TableState:
    """A reload makes the winning move again, later. The time that counts is the first."""
    if result is None or result.log != state.attempt.play.line:
        return state
    play = replace(state.attempt.play, elapsed_ms=result.elapsed_ms)
    return replace(
        state, attempt=replace(state.attempt, play=play), outcome=replace(state.outcome, play=play)
    )
