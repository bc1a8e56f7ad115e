"""The table as markup: the middle of the page, and the answer to a batch of intentions."""

import re
from dataclasses import dataclass
from functools import cache

from django.template.loader import render_to_string
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.engine.labels import labels
from games.engine.play import Status
from games.kinds import VARIANT_NAMES, game_of
from games.kinds.game import Game
from games.models import Result
from games.move_requests import TableState
from games.rendering.board import render_board
from games.rendering.endings import render_advice, render_dead_end, render_win
from games.solver.catalogue import catalogue
from games.state.tokens import dump_token
from games.text import messages

_SLOT = re.compile(r"\[\[(\w+)\]\]")


@dataclass(frozen=True)
class WholePage:
    """What a table knows only as part of a page, which may read the database."""

    is_solved: bool
    result: Result | None
    rival: Result | None = None
    origin: str = ""
    token: str = ""
    """The game's, where the page has signed it already."""


def render_table(state: TableState, page: WholePage | None = None) -> SafeString:
    """For a whole page its element is left open, since the controls share its grid."""
    play, outcome, language = state.attempt.play, state.outcome, get_language()
    status, game = play.status, game_of(play.variant)
    # Whatever is not a number or one of our own words is escaped here.
    values = {
        "token": (page and page.token) or dump_token(state.attempt),
        "play_id": state.attempt.play_id,
        "variant": play.variant,
        "hand": play.hand,
        "solved_mark": "" if page and page.is_solved else "hidden",
        "status": status,
        "helped": "yes" * play.helped,
        "difficulty": _difficulty(
            language, play.variant, catalogue(play.variant).levels[play.hand]
        ),
        "can": " ".join(["undo restart"] * play.can_undo + ["redo"] * play.can_redo),
        "problem": state.problem,
        "dealt": state.dealt,
        "picked": ""
        if outcome.picked is None
        else _picked_field(labels(play.variant, play.hand).names[outcome.picked]),
        "board": render_board(outcome, sends_stock_ahead=page is None),
        "moves": play.cursor,
        "score": play.score.total,
        "ms": play.elapsed_ms,
        "seconds": play.seconds,
        "time": messages.clock_time(play.seconds),
        "figure": game.figure.value(play),
        "notice": outcome.notice and escape(outcome.notice),
        "ending": _ending(state, status, page),
    }
    parts = list(_frame(language, game))
    parts[1::2] = [str(values[name]) for name in parts[1::2]]
    return mark_safe("".join(parts) + ("" if page else "</div>"))


@cache
def _frame(language: str, game: Game) -> tuple[str, ...]:
    """The template cut at its slots. Rendering it for each move would add a third to the cost."""
    return tuple(_SLOT.split(render_to_string("games/play/table.html", {"game": game})))


@cache
def _difficulty(language: str, variant: str, level: int) -> str:
    return format_html(
        "<b>{}</b> <span>{}</span>", VARIANT_NAMES[variant], messages.difficulty(level)
    )


def _picked_field(code: str) -> str:
    return format_html('<input type="hidden" name="picked" value="{}">', code)


def _ending(state: TableState, status: Status, page: WholePage | None) -> str:
    if advice := render_advice(state.outcome, page is not None):
        return advice
    if status == "won":
        return render_win(state.attempt.play, play_id=state.attempt.play_id, page=page)
    return render_dead_end() if status == "stuck" else ""
