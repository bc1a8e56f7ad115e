"""Turns the solver's answer and the coach's choice into what the Hint button shows."""

from dataclasses import replace

from django.http import HttpRequest

from games.advice.searches import ask
from games.advice.yielding_budget import YieldingBudget
from games.engine.packing import pack_moves
from games.engine.play import Play
from games.kinds import game_of
from games.solver.advice import Advice
from games.solver.blame import blame
from games.solver.hint_log import Source
from games.solver.hints import Hint, guessed_hint, proven_hint
from games.solver.search import Verdict
from games.state.outcome import Loss, Outcome
from games.text import hints, messages

COACH_SECONDS = 0.4
"""For proving the coach's plans, or for judging the move that lost."""


def hint_for(request: HttpRequest, play: Play) -> Outcome:
    answer = ask(request, play, is_hint=True)
    advice, budget = answer.advice, YieldingBudget(COACH_SECONDS)
    if answer.pending and not answer.is_overdue:
        return Outcome(play, pending=answer.pending)
    play = replace(play, helped=True)
    if advice.verdict is Verdict.WINNABLE:
        return _told(proven_hint(play, advice.line, budget))
    play = replace(play, plan=pack_moves(advice.line) or play.plan)
    if advice.verdict is Verdict.LOST:
        outcome = _in_lost_game(play, _loss(play, advice, budget))
    elif guess := guessed_hint(play):
        outcome = _told(guess)
    else:
        outcome = Outcome(play, hints.no_hint())
    return replace(outcome, ongoing=answer.pending)


def _in_lost_game(play: Play, loss: Loss) -> Outcome:
    """A useful move is still lit and named. No reason is given, since no move leads to a win."""
    if not (hint := guessed_hint(play, Source.LOST)):
        return Outcome(play, loss=loss)
    move = hints.move_words(game_of(play.variant), play.position, hint.move)
    return Outcome(hint.play, hint=hint.move, loss=replace(loss, next_move=move))


def _told(hint: Hint) -> Outcome:
    play, move, source, why = hint
    text = hints.hint(game_of(play.variant), play.position, move, why, source)
    return Outcome(play, text, move, why.kind, source is Source.PEEKS)


def _loss(play: Play, advice: Advice, budget: YieldingBudget) -> Loss:
    back = advice.rewind_to
    if back is None and advice.deal_in_doubt:
        return Loss(hints.no_way_back(), None)
    if back is None:
        return Loss(messages.lost_hand(play.variant, play.hand), None, was_winnable=False)
    if not advice.losing_move_known:
        return Loss(hints.lost_since(back + 1), back)
    return Loss(hints.how_it_was_lost(blame(play, back, budget), back + 1), back)
