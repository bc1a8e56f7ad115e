"""Reads a form of intentions, and says what to show.

Pages without JavaScript post these, and so do finished games that were saved in version 1.
"""

from dataclasses import dataclass, replace
from functools import partial

from django.http import HttpRequest, QueryDict

from games.advice.hints import hint_for
from games.engine.deals import BadHandError, read_hand_number
from games.engine.input import MalformedError, read_clicks
from games.engine.play import Play
from games.records.dealing import next_winnable, random_hand, unsolved_hand
from games.solver.catalogue import is_known_lost
from games.state.intentions import carry_out, read_batch
from games.state.outcome import Outcome
from games.state.tokens import Attempt, BadTokenError, load_token
from games.text import messages
from games.text.browser import UNRANKED


@dataclass(frozen=True, slots=True)
class TableState:
    """What a table shows in answer to a request."""

    attempt: Attempt
    outcome: Outcome
    problem: str = ""
    """What was wrong with the request, if anything: `token`, `move` or `hand`."""
    dealt: str = ""
    """How a new hand was asked for, if one was: `random`, `again` or `number`."""
    left: Attempt | None = None
    """The attempt that the new hand replaces."""

    @property
    def finished(self) -> Attempt | None:
        """The attempt that this request won, or gave up for another hand."""
        if self.attempt.play.is_won:
            return self.attempt
        return self.left if self.left and self.left.play_id else None


def new_deal(variant: str, hand: int, dealt: str = "", left: Attempt | None = None) -> TableState:
    if left and left.play.hand == hand and not left.play.is_won:
        # Restart is the one way back to the deal of a game in progress.
        return TableState(left, _at_rest(left.play))
    attempt = Attempt.deal(variant, hand)
    return TableState(attempt, _at_rest(attempt.play), dealt=dealt, left=left)


def _at_rest(play: Play) -> Outcome:
    is_lost = is_known_lost(play.variant, play.hand)
    return Outcome(play, messages.lost_hand(play.variant, play.hand) if is_lost else "")


def deal_after_error(variant: str, hand: int | None, notice: str) -> TableState:
    """There is no game to go on with, but the player still gets a table."""
    attempt = Attempt.deal(variant, hand or random_hand(variant))
    return TableState(attempt, Outcome(attempt.play, notice), problem="token")


def apply_form(request: HttpRequest, variant: str, hand: int | None) -> TableState:
    form = request.POST
    try:
        attempt = load_token(form.get("token", ""))
        if attempt.play.variant != variant:
            raise BadTokenError
    except BadTokenError:
        return deal_after_error(variant, hand, messages.bad_token())

    texts = form.getlist("do") or _clicked(form, attempt.play)
    match texts:
        case [] | ["menu"]:
            return TableState(attempt, _at_rest(attempt.play))
        case [text] if text.startswith("random"):
            chosen = unsolved_hand(request, variant, asked_level(form))
            return new_deal(variant, chosen, "random", attempt)
        case ["again"]:
            return new_deal(variant, attempt.play.hand, "again", attempt)
        case ["next"]:
            return new_deal(variant, next_winnable(variant, attempt.play.hand), "number", attempt)
        case ["number"]:
            return _deal_by_number(attempt, form.get("hand", ""))

    try:
        batch = read_batch(texts, attempt.play)
        claimed_ms = _read_clock(form)
    except MalformedError:
        return TableState(attempt, Outcome(attempt.play, messages.bad_move()), problem="move")
    play = attempt.play
    outcome = carry_out(play, batch, partial(hint_for, request))
    if outcome.play.helped and not play.helped:
        outcome = replace(outcome, notice=f"{outcome.notice} {UNRANKED}".strip())
    return TableState(attempt.continued(outcome.play, claimed_ms), outcome)


def asked_level(form: QueryDict) -> str | None:
    """The one that is ticked, unless the button names its own, as in `random hard`."""
    own = form.get("do", "").partition("random ")[2]
    return own.replace("proven", "") if own else form.get("level")


def _deal_by_number(attempt: Attempt, typed: str) -> TableState:
    try:
        return new_deal(attempt.play.variant, read_hand_number(typed), "number", attempt)
    except BadHandError:
        return TableState(attempt, Outcome(attempt.play), problem="hand")


def _read_clock(form: QueryDict) -> int | None:
    text = form.get("ms")
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 16):
        raise MalformedError
    return int(text)


def _clicked(form: QueryDict, play: Play) -> list[str]:
    """Without JavaScript, cards and places are submit buttons."""
    picked, card, pile = form.get("picked", ""), form.get("card", ""), form.get("pile", "")
    return [read_clicks(play, picked, card, pile)] if card or pile else []
