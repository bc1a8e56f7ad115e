"""The answer to a browser that has shown its moves already: the engine's word on them."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from games.advice.hints import hint_for
from games.engine.input import MalformedError
from games.records.dealing import random_hand
from games.rendering.answer import render_answer
from games.state.changes import DisagreementError, changed_attempt, starting_attempt
from games.state.outcome import Outcome
from games.state.tokens import Attempt, BadTokenError
from games.text import messages


def answer_change(request: HttpRequest, variant: str) -> HttpResponse:
    form, attempt = request.POST, None
    try:
        attempt = starting_attempt(variant, form)
        attempt = changed_attempt(attempt, form)
    except BadTokenError:
        return _refusal(Attempt.deal(variant, random_hand(variant)), "token", messages.bad_token())
    except DisagreementError as error:
        return _refusal(error.judged, "differs", messages.put_right())
    except MalformedError:
        notice = messages.bad_move() if attempt else messages.bad_token()
        return _refusal(attempt or Attempt.deal(variant, random_hand(variant)), "move", notice)
    wants_hint = form.get("hint") == "1" and not attempt.play.is_won
    outcome = hint_for(request, attempt.play) if wants_hint else Outcome(attempt.play)
    return HttpResponse(render_answer(replace(attempt, play=outcome.play), outcome))


def _refusal(attempt: Attempt, problem: str, notice: str) -> HttpResponse:
    return HttpResponse(render_answer(attempt, Outcome(attempt.play, notice), problem), status=400)
