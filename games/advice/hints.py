"""Turns the solver's answer into what the Hint button shows."""

from dataclasses import replace

from django.http import HttpRequest

from games.advice.searches import ask
from games.engine.packing import pack_moves, unpack_moves
from games.engine.play import Play
from games.kinds import game_of
from games.solver.advice import Advice
from games.solver.guess import guess
from games.solver.search import Verdict
from games.state.outcome import Loss, Outcome
from games.text import messages


def hint_for(request: HttpRequest, play: Play) -> Outcome:
    answer = ask(request, play, is_hint=True)
    advice = answer.advice
    if answer.pending and not answer.is_overdue:
        return Outcome(play, pending=answer.pending)
    game = game_of(play.variant)
    play = replace(play, helped=True, plan=pack_moves(advice.line) or play.plan)
    if advice.verdict is Verdict.WINNABLE:
        first = advice.line[0]
        return Outcome(play, messages.winning_hint(game, play.position, first), first)
    if advice.verdict is Verdict.LOST:
        return Outcome(play, loss=Loss(_how_it_was_lost(play, advice), advice.rewind_to))
    if move := guess(play):
        words = messages.guess_for_now if answer.pending else messages.guessed_hint
        return Outcome(play, words(game, play.position, move), move, ongoing=answer.pending)
    return Outcome(play, messages.no_hint())


def _how_it_was_lost(play: Play, advice: Advice) -> str:
    back = advice.rewind_to
    if back is None:
        return messages.no_way_back() if advice.deal_in_doubt else messages.lost_hand(play.hand)
    if not advice.losing_move_known:
        return messages.lost_since(back + 1)
    move = list(unpack_moves(play.line))[back]
    return messages.losing_move(
        game_of(play.variant), play.earlier_positions()[back], move, back + 1
    )
