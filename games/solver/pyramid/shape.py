"""What follows from the pyramid alone, whatever the order of the stock. A person can see all of it.

`left` has a bit for each place that holds a card. `spare` counts the cards of each rank in the
stock and the waste, in four bits each.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from games.engine.cards import DOWN, KING, RANK
from games.engine.places import PLACES
from games.engine.position import STOCK, WASTE, Position
from games.engine.pyramid import COVERS, PAIR

ALL = (1 << len(PLACES)) - 1
ONE_SPARE = [1 << 4 * rank for rank in range(KING + 1)]


def places_in(left: int) -> Iterator[int]:
    while left:
        yield (left & -left).bit_length() - 1
        left &= left - 1


@cache
def lying_on(place: int) -> int:
    """The places that must be cleared before this one."""
    mask = 0
    for cover in map(PLACES.index, COVERS[PLACES[place]]):
        mask |= 1 << cover | lying_on(cover)
    return mask


@cache
def free_places(left: int) -> tuple[int, ...]:
    """A pyramid can be left in only 1,430 shapes."""
    return tuple(place for place in places_in(left) if not left & lying_on(place))


def _can_pair(lows: int, highs: int, pairs: int) -> bool:
    """Whether so many pairs can be made of cards that do not wait for one another."""
    if pairs <= 0 or not lows:
        return pairs <= 0
    low, others = next(places_in(lows)), lows & lows - 1
    partners = (h for h in places_in(highs & ~lying_on(low)) if not lying_on(h) >> low & 1)
    is_paired = any(_can_pair(others, highs ^ 1 << high, pairs - 1) for high in partners)
    return is_paired or _can_pair(others, highs, pairs)


class Shape:
    def __init__(self, position: Position) -> None:
        self.ranks = [RANK[position[pile][0]] if position[pile] else 0 for pile in PLACES]
        self.of_rank = [0] * (KING + 1)
        for place, rank in enumerate(self.ranks):
            self.of_rank[rank] |= 1 << place
        self.left = ALL ^ self.of_rank[0]
        self.spare = sum(ONE_SPARE[RANK[card % DOWN]] for card in position[STOCK] + position[WASTE])
        self._hopeful: dict[int, bool] = {}
        self._matched: dict[tuple[int, int], bool] = {}
        self._options: dict[int, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {}

    def without_kings(self, left: int) -> int:
        """Taking a free King never does harm."""
        for place in free_places(left):
            if self.ranks[place] == KING:
                return self.without_kings(left ^ 1 << place)
        return left

    def options(self, left: int) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """A rank and what is then left: for each free pair, and for each free card alone."""
        if left not in self._options:
            free, ranks = free_places(left), self.ranks
            pairs = [(a, b) for a, b in combinations(free, 2) if ranks[a] + ranks[b] == PAIR]
            self._options[left] = (
                [(ranks[a], self.without_kings(left ^ 1 << a ^ 1 << b)) for a, b in pairs],
                [(ranks[one], self.without_kings(left ^ 1 << one)) for one in reversed(free)],
            )
        return self._options[left]

    def has_partners(self, left: int, spare: int, rank: int) -> bool:
        """Whether every card of this rank and of its partners' can still have a partner."""
        own, others = left & self.of_rank[rank], left & self.of_rank[PAIR - rank]
        pairs = own.bit_count() - (spare >> 4 * (PAIR - rank) & 15)
        if pairs <= 0:
            return True
        if (key := (own | others, pairs)) not in self._matched:
            self._matched[key] = _can_pair(own, others, pairs)
        return self._matched[key]

    def is_hopeful(self, left: int, spare: int, rank: int) -> bool:
        """Whether it could be cleared if any spare card could be had at any time.

        `rank` is that of a card in the last pair.
        """
        known = self._hopeful.get(key := spare << len(PLACES) | left)
        if known is None:
            known = self._hopeful[key] = not left or self._has_way_on(left, spare, rank)
        return known

    def _has_way_on(self, left: int, spare: int, last_rank: int) -> bool:
        if not self.has_partners(left, spare, last_rank):
            return False
        pairs, singles = self.options(left)
        for rank, after in pairs:
            if self.is_hopeful(after, spare, rank):
                return True
        for rank, after in singles:
            has_partner = spare >> 4 * (PAIR - rank) & 15
            if has_partner and self.is_hopeful(after, spare - ONE_SPARE[PAIR - rank], rank):
                return True
        return False
