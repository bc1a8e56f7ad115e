"""Cards are small integers in the order of the unshuffled deck: AC AD AH AS 2C ... KS."""

Card = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 1, 13
DECK = tuple(range(52))

DOWN = 8 * len(DECK)
"""Added to a card that is face down. Below it are eight decks, so that equal cards differ."""

# Look-up tables, indexed by card: the rules and the solver read these in their inner loops.
# A face-down card has a rank that nothing builds on.
_FACES = DECK * 8
RANK = (*(face // 4 + 1 for face in _FACES), *[-9] * DOWN)
SUIT = tuple(face % 4 for face in _FACES) * 2
IS_RED = tuple(SUITS[suit] in "DH" for suit in SUIT)
CODE = (*(RANKS[RANK[face] - 1] + SUITS[SUIT[face]] for face in _FACES), *["down"] * DOWN)
BY_CODE = {CODE[card]: card for card in DECK}


def is_down(card: Card) -> bool:
    return card >= DOWN


def builds_on(card: Card, base: Card) -> bool:
    """Whether `card` is one rank below `base` and of the other colour.

    >>> builds_on(BY_CODE["9H"], BY_CODE["TS"]), builds_on(BY_CODE["9H"], BY_CODE["TD"])
    (True, False)
    """
    return RANK[card] + 1 == RANK[base] and IS_RED[card] != IS_RED[base]


def run_length(cards: tuple[Card, ...]) -> int:
    """How many cards at the open end of a column build on one another."""
    length = min(1, len(cards))
    while length < len(cards) and builds_on(cards[-length], cards[-length - 1]):
        length += 1
    return length
