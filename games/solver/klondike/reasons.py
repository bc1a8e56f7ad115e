"""Klondike's own reasons, which are about the stock."""

from games.engine.cards import Card
from games.engine.foundations import is_safe
from games.engine.position import COLUMN, FOUNDATION, STOCK, TURN, WASTE, Move
from games.solver.reasons import AT_ONCE, LATER, Ahead, Reason


def _passed_over(ahead: Ahead) -> list[tuple[Move, Card, bool]]:
    """The moves in plain sight that a turn of the stock leaves unmade: each with its card, and
    whether that lies on a face-down one."""
    position, found = ahead.first.before, []
    for move in () if ahead.is_shift else ahead.rules.legal_moves(position):
        if move != TURN:
            beneath = position[move.source][: -move.size]
            uncovers = move.source[0] == COLUMN and position.moved(move)[move.source] != beneath
            if uncovers or move.source == WASTE or move.target[0] == FOUNDATION:
                found.append((move, position.lead_card(move), uncovers))
    return found


def _holds_back(ahead: Ahead) -> list[Card]:
    return [card for _, card, uncovers in _passed_over(ahead) if uncovers]


def _keeps_base(ahead: Ahead) -> list[Card]:
    """It could go to its foundation, but a card that is still in play could be built on it."""
    homeward = (card for move, card, _ in _passed_over(ahead) if move.target[0] == FOUNDATION)
    return [card for card in homeward if not is_safe(ahead.first.before, card)]


def _keeps_threes(ahead: Ahead) -> list[Card]:
    """It could go from the waste to its foundation, which would shift the cards after it."""
    homeward = (one for one in _passed_over(ahead) if one[0].target[0] == FOUNDATION)
    return [card for move, card, _ in homeward if move.source == WASTE and _shifts_threes(ahead)]


def _reaches(ahead: Ahead) -> list[Card]:
    """The turning goes on until that card, which has been seen, is played."""
    for step in () if ahead.is_shift else (ahead.first, *ahead.later):
        if step.move != TURN:
            return [step.card] if step.move.source == WASTE else []
        if step.sent_home:
            return step.sent_home
    return []


def _looks(ahead: Ahead) -> bool:
    return not ahead.is_shift and ahead.first.reveals


def _shifts_threes(ahead: Ahead) -> bool:
    """Whether taking the waste's top card changes which others can be reached."""
    return bool(ahead.first.before[STOCK]) and ahead.rules.parameters["turn"] != 1


REASONS: dict[str, Reason] = {
    **AT_ONCE,
    "goes-first": lambda ahead: _holds_back(ahead) and _reaches(ahead),
    "holds-back": _holds_back,
    "keeps-threes": _keeps_threes,
    "keeps-base": _keeps_base,
    "no-use-yet": lambda ahead: [card for _, card, _ in _passed_over(ahead)],
    "reaches": _reaches,
    "looks": _looks,
    **LATER,
    "new-threes": lambda ahead: ahead.first.move.source == WASTE and _shifts_threes(ahead),
    "into-play": lambda ahead: ahead.first.move.source == WASTE,
}
