"""A lesson on a page without JavaScript. Its twin is static/games/lesson/leading.js."""

from dataclasses import replace
from typing import Any

from games.engine.position import TURN, WASTE, Move, Position
from games.lessons.lesson import Lesson
from games.move_requests import Turn
from games.state.outcome import Outcome
from games.state.tokens import Game


def first_turn(lesson: Lesson, notice: str = "", problem: str = "") -> Turn:
    game = replace(Game.deal(lesson.variant, lesson.hand), play=lesson.deal())
    return Turn(game, Outcome(game.play, notice), problem)


def led(lesson: Lesson, turn: Turn) -> Turn:
    """One click on a lit card makes the move that is due, and the next one is lit."""
    game, outcome = turn.game, turn.outcome
    due = lesson.due_move(game.play)
    if due and outcome.picked in _lit_cards(game.play.position, due):
        game = game.continued(game.play.move(due), None)
        outcome = Outcome(game.play)
    elif due and outcome.hint:  # The caption is the hint.
        outcome = Outcome(game.play)
    hint = lesson.due_move(game.play) or outcome.hint
    return replace(turn, game=game, outcome=replace(outcome, hint=hint))


def _lit_cards(position: Position, move: Move) -> tuple[int, ...]:
    if move == TURN:
        return position.piles.get(WASTE, ())[-1:]
    return position[move.source][-move.size :] + position[move.target][-1:]


def progress(lesson: Lesson, turn: Turn) -> dict[str, Any]:
    """What the strip and the messages say."""
    play = turn.game.play
    followed, due = lesson.followed(play), lesson.due_move(play)
    if due:
        stage = "stock" if due == TURN else "card"
    else:
        stage = "free" if followed == len(lesson.steps) else "strayed"
    caption = lesson.captions[followed] if followed == play.cursor else ""
    return {"stage": stage, "followed": followed, "caption": caption}
