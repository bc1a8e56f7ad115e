"""The rules of input: what a tap, a drop or a key means, and what comes of a batch of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.labels import labels
from games.engine.play import Play
from games.engine.position import FOUNDATION, TURN, Move, Pile
from games.engine.rules import IllegalMoveError, Reason

_STEPS: dict[str, Callable[[Play], Play]] = {
    "undo": Play.undo,
    "redo": Play.redo,
    "restart": Play.restart,
    "helped": lambda play: replace(play, helped=True),
}


class MalformedError(ValueError):
    """Not an intention at all, as opposed to a move that the rules refuse."""


class Intention(NamedTuple):
    verb: str
    card: Card | None = None
    target: Pile | None = None
    cursor: int = 0
    source: Pile | None = None


class Effect(NamedTuple):
    play: Play
    refusal: IllegalMoveError | None = None
    refused: Card | None = None
    is_cut_short: bool = False
    """Whether the refusal cancelled the rest of its batch."""


def read_intention(text: str, play: Play) -> Intention:
    """
    >>> read_intention("move 6S c1", Play.deal("freecell", 1)).target
    'c1'
    """
    cards = labels(play.variant, play.hand).cards
    match text.split(" ", 3):
        case [verb] if verb in _STEPS or verb in ("hint", "turn"):
            return Intention(verb)
        case ["rewind", cursor] if cursor.isascii() and cursor.isdigit() and len(cursor) < 6:
            return Intention("rewind", cursor=int(cursor))
        case ["tap" | "pick" as verb, card] if card in cards:
            return Intention(verb, cards[card])
        case ["move", card, target] if card in cards and target in play.rules.piles:
            return Intention("move", cards[card], target)
        case ["shift", source, target] if {source, target} <= set(play.rules.piles):
            return Intention("shift", target=None if target == source else target, source=source)
    raise MalformedError


def read_clicks(play: Play, picked: str, card: str, pile: str) -> str:
    """A move in two clicks: a card, then a place or any card there. Each is a name, or empty."""
    cards, position = labels(play.variant, play.hand).cards, play.position
    if picked == card or (card in cards and not play.rules.needs_target(cards[card])):
        return f"tap {card}"
    if picked in cards and card in cards:
        source, pile = (position.find(position.as_it_lies(cards[one]))[0] for one in (picked, card))
        if pile == source:
            return f"pick {card}"
    return f"move {picked} {pile}" if picked else f"pick {card}"


def perform(play: Play, intention: Intention) -> Effect:
    verb, card, target, cursor, source = intention
    if play.is_won or verb in ("hint", "pick"):
        return Effect(play)
    if verb in _STEPS:
        return Effect(_STEPS[verb](play))
    if verb == "rewind":
        return Effect(play.back_to(cursor))
    card = None if card is None else play.position.as_it_lies(card)
    try:
        card = card if source is None else _lead_of_shift(play, source, target)
        return Effect(play.move(TURN) if card is None else _move_card(play, card, target))
    except IllegalMoveError as refusal:
        return Effect(play, refusal, card)


def perform_all(play: Play, batch: Sequence[Intention]) -> Effect:
    """A refused drop cancels the rest, which the player planned on a table that never was.

    A refused tap does not, since it moved nothing on the screen. The last refusal is kept.
    """
    last = Effect(play)
    for done, intention in enumerate(batch, 1):
        effect = perform(last.play, intention)
        last = effect if effect.refusal else last._replace(play=effect.play)
        # A card that is home may have been taken by autoplay while the input travelled.
        is_misplanned = effect.refusal and effect.refusal.reason is not Reason.STAYS_HOME
        if is_misplanned and intention.target and done < len(batch):
            return effect._replace(is_cut_short=True)
    return last


def _lead_of_shift(play: Play, source: Pile, target: Pile | None) -> Card:
    """Keys name two piles and no card. They mean the longest run that fits."""
    cards = play.position[source]
    if not cards:
        raise IllegalMoveError(Reason.NO_SUCH_MOVE)
    for size in range(len(cards), 1, -1) if target else ():
        try:
            play.rules.check(play.position, Move(source, target or source, size))
        except IllegalMoveError as refusal:
            if refusal.reason is not Reason.RUN_TOO_LONG:  # That one is worth telling.
                continue
        return cards[-size]
    return cards[-1]


def _move_card(play: Play, card: Card, target: Pile | None) -> Play:
    rules, position = play.rules, play.position
    source, size = position.find(card)
    if target is not None:
        move = rules.aim(position, Move(source, target, size))
        return play if move.target == move.source else play.move(move)
    if source[0] == FOUNDATION:
        return play
    options = [
        m for m in rules.legal_moves(position) if m != TURN and (m.source, m.size) == (source, size)
    ]
    best = rules.best_place(position, options)
    if best is None:
        rules.check_tap(position, source, size)
        raise IllegalMoveError(Reason.NOWHERE_TO_GO)
    return play.move(best)
