"""What each card needs, and how it lies. A set of cards is a bit mask."""

from games.engine.cards import DECK, IS_RED, KING, RANK, SUIT, builds_on

HIDDEN = 64
"""Added to a face-down card."""
BUILDERS = [[card for card in DECK if builds_on(card, base)] for base in DECK]
KINGS = [card for card in DECK if RANK[card] == KING]
BASES = [sum(1 << base for base in DECK if builds_on(card, base)) for card in DECK]
LOWER = [sum(1 << low for low in DECK[SUIT[card] : card : 4]) for card in DECK]
BEFORE_SAFE = [
    LOWER[card]
    | sum(
        1 << low for low in DECK if RANK[low] + 1 == RANK[card] > 2 and IS_RED[low] != IS_RED[card]
    )
    for card in DECK
]
"""The cards that must be home before autoplay takes each."""


def is_built(column: bytes, at: int) -> bool:
    return at > 0 and column[at - 1] < HIDDEN and builds_on(column[at], column[at - 1])


def is_placed(column: bytes, at: int) -> bool:
    """Built, or a King on the floor. Any other card is loose."""
    return is_built(column, at) if at else column[0] % HIDDEN in KINGS
