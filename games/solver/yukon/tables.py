"""What each card needs. A set of cards is a bit mask."""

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
