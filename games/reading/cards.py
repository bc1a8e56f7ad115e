"""Reads cards however they are spelled: TD, 10d, 0♦, D10, Д♠, ace of spades."""

import re
from dataclasses import dataclass

from games.engine.cards import BY_CODE, Card

_SUIT_SIGNS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_SIGNS = "".join(_SUIT_SIGNS.values())
_SUITS = {
    **{suit: suit for suit in _SUIT_SIGNS},
    **{sign: suit for suit, signs in _SUIT_SIGNS.items() for sign in signs},
    # The initials of the Ukrainian suits, and Cyrillic letters that look like C and H.
    **dict(zip("ТБЧПСН", "CDHSCH", strict=True)),
}
_RANKS = {
    **{rank: rank for rank in "A23456789TJQK"},
    **dict(zip(("0", "1", "10", "11", "12", "13", "14"), "TATJQKA", strict=True)),
    "А": "A",
    "В": "J",
    "Д": "Q",
    "К": "K",
}
_RANK, _SUIT = r"1[0-4]|[0-9ATJQKАТВДК]", f"[{''.join(_SUITS)}]"
_RANK_FIRST, _SUIT_FIRST = re.compile(f"({_RANK})({_SUIT})"), re.compile(f"({_SUIT})({_RANK})")

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_IN_WORDS = re.compile(
    rf"\b({'|'.join(_RANK_WORDS)}|{_RANK}) (?:of )?(club|diamond|heart|spade)s?\b", re.IGNORECASE
)
_SPACED = re.compile(rf"\b({_RANK}) ([{_SIGNS}]|[CDHS](?![:=-]))(?!\w)", re.IGNORECASE)
PADDING = "\u2060"
"""Ends a joined card, so that it takes the room of its words. `plain_lines` lets none through."""


def joined(line: str, keeps_places: bool = False) -> str:
    """Makes one word of each card that was written as two or three, padded if asked."""

    def code(match: re.Match[str]) -> str:
        rank, suit = match[1], match[2][0].upper()
        if rank.lower() in _RANK_WORDS:
            rank = "A23456789TJQK"[_RANK_WORDS.index(rank.lower())]
        return (rank + suit).ljust(len(match[0]) * keeps_places, PADDING)

    return _SPACED.sub(code, _IN_WORDS.sub(code, line))


@dataclass(frozen=True)
class Spelling:
    cyrillic_t: str
    """Т is the Ace (туз) among Ukrainian ranks, and otherwise a T typed on the wrong layout."""

    @classmethod
    def of(cls, text: str) -> "Spelling":
        words = re.findall(rf"[\w{_SIGNS}]+", joined(text).upper())
        is_ukrainian = any(re.search("[ВД]|10", word) and cls("T").cards(word) for word in words)
        return cls("A" if is_ukrainian else "T")

    def cards(self, word: str) -> list[Card]:
        """Usually one, but they may be run together. Empty if the word is anything else."""
        word = word.upper().replace(PADDING, "")
        for pattern, order in ((_RANK_FIRST, 1), (_SUIT_FIRST, -1)):
            pairs = pattern.findall(word)
            if "".join(first + second for first, second in pairs) == word:
                return [self._card(*pair[::order]) for pair in pairs]
        return []

    def _card(self, rank: str, suit: str) -> Card:
        return BY_CODE[_RANKS.get(rank, self.cyrillic_t) + _SUITS[suit]]
