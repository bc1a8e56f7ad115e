"""The one request of a game that writes to the database: its end."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import UUID

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.players import (
    absorb_guest,
    current_player,
    follow_sign_in,
    guest_key,
    is_lately_renewed,
    note_renewal,
    remember_guest,
)
from freecell_site.lib.hashing import keyed_hashes
from freecell_site.lib.rate_limits import client_of
from games.engine.input import MalformedError
from games.models import Result
from games.move_requests import apply_form
from games.records.carrying_on import is_another_attempt, may_be_carried, with_own_ending
from games.records.households import TooManyResultsError
from games.records.races import enter_races
from games.records.results import Sender, UnprovenError, record, withdraw
from games.records.seen_solutions import in_cookie
from games.state.changes import (
    DisagreementError,
    WrongClockError,
    changed_attempt,
    is_change,
    starting_attempt,
)
from games.state.tokens import Attempt, BadTokenError
from games.text import messages

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Stored:
    result: Result | None
    """None if it was stored before, as somebody else's."""
    guest_key: UUID | None

    def sign(self, response: HttpResponse) -> HttpResponse:
        if self.guest_key:
            remember_guest(response, self.guest_key)
        return response


def store(request: HttpRequest, attempt: Attempt, slots: str = "") -> Stored:
    stored = _record(request, attempt)
    if stored.result:
        enter_races(stored.result, slots)
    return stored


def _record(request: HttpRequest, attempt: Attempt) -> Stored:
    if may_be_carried(attempt.play_id):
        attempt = with_own_ending(attempt, current_player(request))
    sender = Sender(client_of(request), in_cookie(request))
    if isinstance(user := request.user, User):
        absorb_guest(request)
        result = record(attempt, user, sender)
        return Stored(result if result.player.user_id == user.pk else None, None)
    # A new guest's key follows from the play, so a retry after a lost answer finds the same guest.
    known = guest_key(request)
    keys = [known] if known else _new_guest_keys(attempt)
    result = record(attempt, keys[0], sender)
    if known and (joined := follow_sign_in(known)):
        result.refresh_from_db()
        return Stored(result if result.player.user_id == joined.pk else None, None)
    key = result.player.guest_key
    if known and not (key == known and is_lately_renewed(result.player)):
        note_renewal(known)
    # Once that guest has played on, the first game's token must not stand in for the cookie.
    is_own = key in keys and (known or result.player.results.count() == 1)
    return Stored(result, key) if is_own else Stored(None, None)


@require_POST
def finish(request: HttpRequest, variant: str) -> HttpResponse:
    """Takes a change, or version 1's token and intentions. 204 means that the game is safe."""
    try:
        if is_change(request.POST):
            attempt = changed_attempt(starting_attempt(variant, request.POST), request.POST)
            is_resumed = request.POST.get("resumed") == "1"
            return _withdraw(request, attempt) if is_resumed else _store_once(request, attempt)
        state = apply_form(request, variant, None)
        if state.problem:
            raise UnprovenError
        return store(request, state.attempt).sign(HttpResponse(status=204))
    except WrongClockError:
        return _refusal(messages.wrong_clock())
    except (UnprovenError, BadTokenError, MalformedError, DisagreementError):
        return _refusal(messages.unproven())
    except TooManyResultsError as error:
        return _refusal(messages.too_many_results(error.is_for_today), 429)
    except DatabaseError as error:
        logger.error("A result could not be stored: %s", type(error).__name__)
        return HttpResponse(status=503, headers={"Retry-After": "5"})


def _store_once(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    """A new guest gets their cookie first, so a lost answer leaves no game without a player."""
    if not attempt.play_id:
        raise UnprovenError
    if not request.user.is_authenticated and not guest_key(request):
        if Result.objects.filter(play_id=attempt.play_id).exists():
            return _refusal(messages.somebody_elses(), 409)
        # The key follows from the play, so that two tabs which ask together get the same one.
        return Stored(None, _new_guest_keys(attempt)[0]).sign(HttpResponse(status=202))
    # A game whose id came with a token has that id for its secret, in case the token is lost.
    if secret := request.POST.get("secret"):
        earlier = Result.objects.filter(play_id=secret, hand=attempt.play.hand).first()
        if earlier and earlier.player == current_player(request):
            attempt = replace(attempt, play_id=secret)
    stored = store(request, attempt, request.POST.get("slots", ""))
    if stored.result is None:
        return _refusal(messages.somebody_elses(), 409)
    headers = {"Play-Id": stored.result.play_id.hex}
    if is_another_attempt(stored.result, attempt.play):
        headers["Won-Before"] = "1"
    return stored.sign(HttpResponse(status=204, headers=headers))


def _withdraw(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    if attempt.play_id and (player := current_player(request)):
        withdraw(with_own_ending(attempt, player), player)
    return HttpResponse(status=204)


def _refusal(text: str, status: int = 400) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")


def _new_guest_keys(attempt: Attempt) -> list[UUID]:
    return [UUID(one[:32]) for one in keyed_hashes("games.guest", attempt.play_id)]


def store_from_form(request: HttpRequest, attempt: Attempt, slot: str) -> Stored | None:
    """Without JavaScript the table's own form ends a game. The table shows whatever happens."""
    view: Callable[..., HttpResponse] = finish
    if CsrfViewMiddleware(view).process_view(request, view, (), {}) is not None:
        return None
    try:
        return store(request, attempt, slot)
    except TooManyResultsError:
        return None
    except (UnprovenError, DatabaseError) as error:
        logger.error("A result could not be stored: %s", type(error).__name__)
        return None
