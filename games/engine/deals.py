"""Numbered hands, shuffled as in Windows FreeCell."""

import re
import unicodedata
from collections.abc import Sequence

from games.engine.cards import Card

FIRST_HAND, LAST_HAND = 1, 99_999
LAST_PRO_HAND = 2**33 - 1
"""FreeCell Pro's numbers, which include Windows XP's million. No table goes past LAST_HAND."""
_MULTIPLIER, _INCREMENT = 214013, 2531011

# People copy a number with words and signs around it, or with its thousands set apart. Another
# number may come before its sign, as in "Spider, 2 suits, #617". No letter may touch its end,
# since "61O" is a slip. client/rules/deals.js has the same.
_TYPED_NUMBER = re.compile(
    r"(?:[^#]{0,80}(?:#|no)|(?!-))[^0-9]{0,80}"
    r"([0-9]{1,12}|[0-9]{1,3}(?:[ ,.'’][0-9]{3}){1,3})(?:[ -/:-@»”’\]][^0-9]{0,80})?",
    re.IGNORECASE,
)


class BadHandError(ValueError):
    """The text or number is not one of the hands."""

    def __init__(self, given: object, last: int = LAST_HAND) -> None:
        super().__init__(f"{given!r:.40} is not a hand: give {FIRST_HAND} to {last}")


def shuffled(deck: Sequence[Card], hand: int, last: int = LAST_HAND) -> list[Card]:
    if not FIRST_HAND <= hand <= last:
        raise BadHandError(hand, last)
    left, dealt, seed = list(deck), [], hand
    while left:
        seed = (_MULTIPLIER * seed + _INCREMENT) % 2**32
        if hand < 2**32:
            drawn = (seed >> 16) & 0x7FFF | (0x8000 if hand >= 2**31 else 0)
        else:
            drawn = (seed >> 16) + 1
        index = drawn % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return dealt


def read_hand_number(typed: str, last: int = LAST_HAND) -> int:
    """
    >>> read_hand_number("Game #617,"), read_hand_number("11,982")
    (617, 11982)
    """
    # NFKC turns № into "No", and non-breaking spaces and wide digits into plain ones.
    visible = "".join(sign for sign in typed if unicodedata.category(sign) != "Cf")
    match = _TYPED_NUMBER.fullmatch(unicodedata.normalize("NFKC", visible).strip())
    hand = int(re.sub(r"\D", "", match[1])) if match else 0
    if not FIRST_HAND <= hand <= last:
        raise BadHandError(typed, last)
    return hand


def next_hand(hand: int) -> int:
    """
    >>> next_hand(617), next_hand(LAST_HAND)
    (618, 1)
    """
    return hand % LAST_HAND + FIRST_HAND
