"""What the page's script is told after a change. It draws the table itself, from the token."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.packing import pack_move
from games.rendering.endings import render_advice
from games.solver.catalogue import catalogue
from games.state.outcome import Outcome
from games.state.stamps import new_stamp
from games.state.tokens import Attempt, dump_token


def render_answer(attempt: Attempt, outcome: Outcome, problem: str = "") -> SafeString:
    known, hand = catalogue(attempt.play.variant), attempt.play.hand
    return format_html(
        '<div data-answer data-token="{}" data-stamp="{}" data-level="{}" data-par="{}"'
        ' data-problem="{}" data-notice="{}" data-hint="{}" data-panel="{}"'
        ' data-ongoing="{}" data-why="{}" data-peeked="{}"></div>',
        dump_token(attempt),
        new_stamp(),
        known.levels[hand],
        known.pars[hand],
        problem,
        outcome.notice,
        pack_move(outcome.hint) if outcome.hint else "",
        render_advice(outcome).strip(),  # No longer marked safe, so escaped as an attribute.
        outcome.ongoing,
        outcome.reason,
        "1" if outcome.peeks else "",
    )
