"""The answer to a browser that has shown its moves already: the engine's word on them."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from games.advice.hints import hint_for
from games.engine.input import MalformedError
from games.records.dealing import random_hand
from games.rendering.answer import render_answer
from games.state.changes import DisagreementError, changed_game, starting_game
from games.state.outcome import Outcome
from games.state.tokens import BadTokenError, Game
from games.text import messages


def answer_change(request: HttpRequest, variant: str) -> HttpResponse:
    form, game = request.POST, None
    try:
        game = starting_game(variant, form)
        game = changed_game(game, form)
    except BadTokenError:
        return _refusal(Game.deal(variant, random_hand(variant)), "token", messages.bad_token())
    except DisagreementError as error:
        return _refusal(error.judged, "differs", messages.put_right())
    except MalformedError:
        notice = messages.bad_move() if game else messages.bad_token()
        return _refusal(game or Game.deal(variant, random_hand(variant)), "move", notice)
    wants_hint = form.get("hint") == "1" and not game.play.is_won
    outcome = hint_for(request, game.play) if wants_hint else Outcome(game.play)
    return HttpResponse(render_answer(replace(game, play=outcome.play), outcome))


def _refusal(game: Game, problem: str, notice: str) -> HttpResponse:
    return HttpResponse(render_answer(game, Outcome(game.play, notice), problem), status=400)
