"""One request's effect on a game: reads the posted form, and says what to show."""

from dataclasses import dataclass, replace
from functools import partial

from django.http import HttpRequest, QueryDict

from games.advice.hints import hint_for
from games.engine.deals import BadHandError, next_hand, read_hand_number
from games.engine.input import MalformedError, read_clicks
from games.engine.play import Play
from games.records.dealing import random_hand, unsolved_hand
from games.solver.catalogue import is_known_lost
from games.state.intentions import carry_out, read_batch
from games.state.outcome import Outcome
from games.state.tokens import BadTokenError, Game, load_token
from games.text import messages
from games.text.browser import UNRANKED


@dataclass(frozen=True, slots=True)
class Turn:
    game: Game
    outcome: Outcome
    problem: str = ""
    """What was wrong with the request, if anything: `token`, `move` or `hand`."""
    dealt: str = ""
    """How a new hand was asked for, if one was: `random`, `again` or `number`."""
    left: Game | None = None
    """The game that the new hand replaces."""

    @property
    def finished(self) -> Game | None:
        """The game that this turn won, or gave up for another hand."""
        if self.game.play.is_won:
            return self.game
        return self.left if self.left and self.left.play_id else None


def new_turn(variant: str, hand: int, dealt: str = "", left: Game | None = None) -> Turn:
    if left and left.play.hand == hand and not left.play.is_won:
        # Restart is the one way back to the deal of a game in progress.
        return Turn(left, _at_rest(left.play))
    game = Game.deal(variant, hand)
    return Turn(game, _at_rest(game.play), dealt=dealt, left=left)


def _at_rest(play: Play) -> Outcome:
    is_lost = is_known_lost(play.variant, play.hand)
    return Outcome(play, messages.lost_hand(play.hand) if is_lost else "")


def unreadable_turn(variant: str, hand: int | None, notice: str) -> Turn:
    """There is no game to go on with, but the player still gets a table."""
    game = Game.deal(variant, hand or random_hand(variant))
    return Turn(game, Outcome(game.play, notice), problem="token")


def take_turn(request: HttpRequest, variant: str, hand: int | None) -> Turn:
    form = request.POST
    try:
        game = load_token(form.get("token", ""))
        if game.play.variant != variant:
            raise BadTokenError
    except BadTokenError:
        return unreadable_turn(variant, hand, messages.bad_token())

    texts = form.getlist("do") or _clicked(form, game.play)
    match [text.split(" ", 1) for text in texts]:
        case [] | [["menu"]]:
            return Turn(game, _at_rest(game.play))
        case [["random", *choice]]:
            chosen = unsolved_hand(request, variant, choice[0] if choice else form.get("level"))
            return new_turn(variant, chosen, "random", game)
        case [["again"]]:
            return new_turn(variant, game.play.hand, "again", game)
        case [["next"]]:
            return new_turn(variant, next_hand(game.play.hand), "number", game)
        case [["number", *typed]]:
            return _deal_by_number(game, typed[0] if typed else form.get("hand", ""))

    try:
        batch = read_batch(texts, game.play)
        claimed_ms = _read_clock(form)
    except MalformedError:
        return Turn(game, Outcome(game.play, messages.bad_move()), problem="move")
    play = game.play
    if "autoplay" in form:
        play = play.with_autoplay(form["autoplay"] != "off")
    outcome = carry_out(play, batch, partial(hint_for, request))
    if outcome.play.helped and not play.helped and not getattr(request, "htmx", False):
        outcome = replace(outcome, notice=f"{outcome.notice} {UNRANKED}".strip())
    return Turn(game.continued(outcome.play, claimed_ms), outcome)


def _deal_by_number(game: Game, typed: str) -> Turn:
    try:
        return new_turn(game.play.variant, read_hand_number(typed), "number", game)
    except BadHandError:
        return Turn(game, Outcome(game.play), problem="hand")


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
