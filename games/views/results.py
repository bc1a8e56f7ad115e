"""The one request of a game that writes to the database: its end."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import UUID

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.views.decorators.http import require_POST

from accounts.lib.hashing import keyed_hashes
from accounts.models import User
from accounts.players import absorb_guest, guest_key, remember_guest
from games.models import Result
from games.move_requests import take_turn
from games.records.results import UnprovenError, record
from games.records.seen_solutions import studied_hands
from games.state.tokens import Game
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


def store(request: HttpRequest, game: Game) -> Stored:
    if game.play.hand in studied_hands(request, game.play.variant):
        game = replace(game, play=replace(game.play, helped=True))
    if isinstance(user := request.user, User):
        absorb_guest(request)
        result = record(game, user)
        return Stored(result if result.player.user_id == user.pk else None, None)
    # A new guest's key follows from the play, so a retry after a lost answer finds the same guest.
    known = guest_key(request)
    keys = (
        [known] if known else [UUID(one[:32]) for one in keyed_hashes("games.guest", game.play_id)]
    )
    result = record(game, keys[0])
    key = result.player.guest_key
    # Once that guest has played on, the first game's token must not stand in for the cookie.
    is_own = key in keys and (known or result.player.results.count() == 1)
    return Stored(result, key) if is_own else Stored(None, None)


@require_POST
def finish(request: HttpRequest, variant: str) -> HttpResponse:
    """Takes a token, and any input that never reached the table. 204 means that it is safe."""
    turn = take_turn(request, variant, None)
    try:
        if turn.problem:
            raise UnprovenError
        return store(request, turn.game).sign(HttpResponse(status=204))
    except UnprovenError:
        return HttpResponse(
            messages.unproven(), status=400, content_type="text/plain; charset=utf-8"
        )
    except DatabaseError as error:
        logger.error("A result could not be stored: %s", type(error).__name__)
        return HttpResponse(status=503, headers={"Retry-After": "5"})


def store_from_form(request: HttpRequest, game: Game) -> Stored | None:
    """Without JavaScript the table's own form ends a game. The table shows whatever happens."""
    view: Callable[..., HttpResponse] = finish
    if CsrfViewMiddleware(view).process_view(request, view, (), {}) is not None:
        return None
    try:
        return store(request, game)
    except (UnprovenError, DatabaseError) as error:
        logger.error("A result could not be stored: %s", type(error).__name__)
        return None
