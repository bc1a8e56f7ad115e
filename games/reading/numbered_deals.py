"""Finds the numbered hand that some columns were dealt as, in any order and after any play."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile
from operator import eq

from games.engine.cards import DECK, Card, builds_on
from games.engine.deals import FIRST_HAND, LAST_HAND, shuffled
from games.engine.freecell import COLUMNS

_WIDTH = len(COLUMNS)
_MORE_THAN_CHANCE = 6
"""So many cards of a shuffled deck match one of the hands about once in 20,000 times."""


@dataclass(frozen=True)
class Origin:
    hand: int = 0
    """0 if the columns show none."""
    unmoved: int = 0
    """The cards that still lie on the cards they were dealt on, right down to the table."""
    is_played: bool = True
    """Each other card builds on the one under it, as it would after any play of that hand."""

    @property
    def is_whole_deal(self) -> bool:
        return self.unmoved == len(DECK) - _WIDTH


def origin_of(columns: Sequence[Sequence[Card]]) -> Origin:
    """Only hands that share the two deepest cards of two columns are dealt and compared."""
    deep = [cards for cards in columns if len(cards) > 1]
    hands = _hands_by_deepest_cards()
    sharing = Counter(hand for cards in deep for hand in hands.get((cards[0], cards[1]), ()))
    origins = (_compared(hand, deep) for hand, count in sharing.items() if count > 1)
    best = max(origins, key=lambda origin: origin.unmoved, default=Origin())
    return best if best.unmoved >= _MORE_THAN_CHANCE else Origin()


def _compared(hand: int, columns: list[Sequence[Card]]) -> Origin:
    deal = shuffled(DECK, hand)
    dealt = {deal[at]: deal[at::_WIDTH] for at in range(_WIDTH)}
    unmoved, is_played = 0, True
    for cards in columns:
        kept = sum(takewhile(bool, map(eq, cards[1:], dealt.get(cards[0], [])[1:])))
        unmoved += kept
        is_played &= all(builds_on(card, base) for base, card in pairwise(cards[kept:]))
    return Origin(hand, unmoved, is_played)


@cache
def _hands_by_deepest_cards() -> dict[tuple[Card, Card], Sequence[int]]:
    """The shuffle is written out again to stop it after two rows. Whole, it takes seconds."""
    hands: dict[tuple[Card, Card], array[int]] = defaultdict(lambda: array("I"))
    deck, sizes = list(DECK), range(len(DECK), len(DECK) - 2 * _WIDTH, -1)
    for hand in range(FIRST_HAND, LAST_HAND + 1):
        left, seed, dealt = deck[:], hand, []
        for size in sizes:
            seed = (214013 * seed + 2531011) & 0x7FFFFFFF
            dealt.append(left[index := (seed >> 16) % size])
            left[index] = left[size - 1]
        for pair in zip(dealt, dealt[_WIDTH:], strict=False):
            hands[pair].append(hand)
    return dict(hands)
