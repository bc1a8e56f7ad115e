"""A lesson on a page without JavaScript. Its twin is client/lesson/leading.js."""

from dataclasses import replace
from typing import Any

from games.engine.position import TURN, Move, Position
from games.kinds import game_of
from games.kinds.lesson import Lesson
from games.move_requests import TableState
from games.state.outcome import Outcome
from games.state.tokens import Attempt
from games.text.messages import describe_move


def lesson_start(lesson: Lesson, notice: str = "", problem: str = "") -> TableState:
    attempt = replace(Attempt.deal(lesson.variant, lesson.hand), play=lesson.deal())
    return TableState(attempt, Outcome(attempt.play, notice), problem)


def guide_learner(lesson: Lesson, state: TableState) -> TableState:
    """One click on a lit card makes the move that is due, and the next one is lit."""
    attempt, outcome = state.attempt, state.outcome
    due = lesson.due_move(attempt.play)
    if due and outcome.picked in _lit_cards(attempt.play.position, due):
        attempt = attempt.continued(attempt.play.move(due), None)
        outcome = Outcome(attempt.play)
    elif due and outcome.hint:  # The caption is the hint.
        outcome = Outcome(attempt.play)
    if (landed := lesson.landed(attempt.play)) is not attempt.play:
        attempt, outcome = attempt.continued(landed, None), Outcome(landed)
    hint = lesson.due_move(attempt.play) or outcome.hint
    return replace(state, attempt=attempt, outcome=replace(outcome, hint=hint))


def _lit_cards(position: Position, move: Move) -> tuple[int, ...]:
    return position[move.source][-move.size :] + position[move.target][-1:]


def progress(lesson: Lesson, state: TableState) -> dict[str, Any]:
    """What the strip and the messages say."""
    play = state.attempt.play
    followed, due = lesson.followed(play), lesson.due_move(play)
    if due:
        stage = "stock" if due == TURN else "card"
    else:
        stage = "free" if followed == len(lesson.moves) else "strayed"
    done, game = lesson.steps_in(followed), game_of(lesson.variant)
    caption = lesson.captions[done] if followed == play.cursor else ""
    steps = [
        (describe_move(game, before.position, move), text)
        for before, (move, text) in zip(lesson.plays(), lesson.steps, strict=False)
    ]
    return {"steps": steps, "stage": stage, "followed": followed, "done": done, "caption": caption}
