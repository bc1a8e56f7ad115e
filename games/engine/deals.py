"""Numbered hands, shuffled as in Windows FreeCell."""

import re
import unicodedata
from collections.abc import Sequence

from games.engine.cards import Card

FIRST_HAND, LAST_HAND = 1, 99_999

# People copy numbers with a sign in front, a full stop behind, or their thousands set apart.
_TYPED_NUMBER = re.compile(
    r"(?:#|no\.?|n°?)?\s*([0-9]{1,12}|[0-9]{1,3}[ ,.'’][0-9]{3})\.?", re.IGNORECASE
)


class BadHandError(ValueError):
    """The text or number is not one of the hands."""

    def __init__(self, given: object) -> None:
        super().__init__(f"{given!r:.40} is not a hand: give {FIRST_HAND} to {LAST_HAND}")


def shuffled(deck: Sequence[Card], hand: int) -> list[Card]:
    if not FIRST_HAND <= hand <= LAST_HAND:
        raise BadHandError(hand)
    left, dealt, seed = list(deck), [], hand
    while left:
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return dealt


def read_hand_number(typed: str) -> int:
    """
    >>> read_hand_number(" № 617"), read_hand_number("11,982")
    (617, 11982)
    """
    # NFKC turns № into "No", and non-breaking spaces and wide digits into plain ones.
    visible = "".join(sign for sign in typed if unicodedata.category(sign) != "Cf")
    match = _TYPED_NUMBER.fullmatch(unicodedata.normalize("NFKC", visible).strip())
    hand = int(re.sub(r"\D", "", match[1])) if match else 0
    if not FIRST_HAND <= hand <= LAST_HAND:
        raise BadHandError(typed)
    return hand


def next_hand(hand: int) -> int:
    """
    >>> next_hand(617), next_hand(LAST_HAND)
    (618, 1)
    """
    return hand % LAST_HAND + FIRST_HAND
