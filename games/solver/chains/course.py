"""TriPeaks or Golf as a sweep. A step plays a card, after the fewest turns that make it fit.

A key is the cards that are left, above four bits for the waste's rank. A time is the turns so far.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from games.engine.cards import KING
from games.engine.chains import Chains
from games.engine.position import TURN, Move, Position
from games.solver.chains.layout import Layout
from games.solver.chains.slack import slack_of

FREE_WORTH, TIGHT_COST = 0.45, 0.1
"""In turns: of a free card, and of a set of ranks with one card or none to spare."""
_CHUNK = 7


def _sums(numbers: Sequence[int]) -> list[int]:
    """Of every choice of them, by its bits."""
    sums = [0]
    for number in numbers:
        sums += [total + number for total in sums]
    return sums


class ChainsCourse:
    def __init__(self, rules: Chains, position: Position) -> None:
        layout = self.layout = Layout(rules, position)
        self.start, self.start_time = layout.left << 4 | layout.top, 0
        self._fits_at = [[0] * (KING + 1)]
        """For each time and rank, the first later time at which it fits, or 0."""
        for time in range(len(layout.stock), 0, -1):
            drawn, later = layout.stock[time - 1], list(self._fits_at[0])
            for rank in (drawn % KING + 1, (drawn - 2) % KING + 1):
                later[rank] = time if rules.are_neighbours(rank, drawn) else later[rank]
            self._fits_at.insert(0, later)
        slack = self._slack = slack_of(rules)
        offered = (slack.offers[rank] for rank in reversed(layout.stock))
        self._stock_slack = list(accumulate(offered, initial=slack.none))[::-1]
        own = [slack.offers[rank] - slack.needs[rank] for rank in layout.ranks.values()]
        self._chunks = [_sums(own[first : first + _CHUNK]) for first in range(0, len(own), _CHUNK)]

    def _layout_slack(self, left: int) -> int:
        total = 0
        for sums in self._chunks:
            total += sums[left & (1 << _CHUNK) - 1]
            left >>= _CHUNK
        return total

    def is_won(self, key: int) -> bool:
        return not key >> 4

    def cost(self, key: int, time: int) -> float:
        left, top, (none, one, offers, _) = key >> 4, key & 15, self._slack
        free = self.layout.free(left)
        slack = self._layout_slack(left) + self._stock_slack[time] + offers[top] - one
        roomy = (slack & none).bit_count() + (slack - one & none).bit_count()
        goes_on = free & self.layout.fitting[top] != 0
        return time - goes_on - FREE_WORTH * free.bit_count() - TIGHT_COST * roomy

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        layout, left, found = self.layout, key >> 4, []
        free, fitting, fits_at = layout.free(left), layout.fitting[key & 15], self._fits_at[time]
        slack, (none, _, _, needs) = self._layout_slack(left), self._slack
        while free:
            free ^= (bit := free & -free)
            rank = layout.ranks[bit]
            then = time if bit & fitting else fits_at[rank] or -1
            if then >= 0 and slack + needs[rank] + self._stock_slack[then] & none == none:
                found.append(((left ^ bit) << 4 | rank, then))
        return found

    def moves(self, keys: Sequence[int]) -> Iterator[Move]:
        time = 0
        for before, after in pairwise(keys):
            then = dict(self.steps(before, time))[after]
            yield from [TURN] * (then - time)
            yield self.layout.moves[(before ^ after) >> 4]
            time = then
