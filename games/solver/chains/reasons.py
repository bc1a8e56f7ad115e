"""The reasons of TriPeaks and Golf. Their twin is games/client/solver/chains.js."""

from games.engine.cards import DOWN, Card
from games.engine.position import TURN
from games.solver.reasons import AT_ONCE, Ahead, Reason


def _goes_on(ahead: Ahead) -> list[Card]:
    """The next card of the chain."""
    return [step.card for step in ahead.later[:1] if ahead.is_shift and step.move != TURN]


def _can_wait(ahead: Ahead) -> list[Card]:
    """The cards that fit, which a turn leaves where they are."""
    before = ahead.first.before
    moves = () if ahead.is_shift else ahead.rules.legal_moves(before)
    return [before.lead_card(move) for move in moves if move != TURN]


def _uncovers(ahead: Ahead) -> list[Card]:
    return [card for card in ahead.first.beneath[:1] if card < DOWN]


REASONS: dict[str, Reason] = {
    "wins": AT_ONCE["wins"],
    "can-wait": _can_wait,
    "no-fit": lambda ahead: not ahead.is_shift,
    "turns-over": AT_ONCE["turns-over"],
    "goes-on": _goes_on,
    "opens": _uncovers,
    "empties-column": AT_ONCE["empties-column"],
    "spares-stock": lambda ahead: True,
}
OF_COLUMNS = "opens", "empties-column"
"""The kinds that hold only where the cards lie in columns."""
