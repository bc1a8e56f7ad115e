"""A quick proof of loss. Every card must go on a card of its own, of the next rank up or down.

So the cards of any set of ranks need at least as many neighbours still to come: in the layout, in
the stock, or on top of the waste. One long number holds the surplus of every set that matters.
"""

from functools import cache
from typing import NamedTuple

from games.engine.cards import KING
from games.engine.chains import Chains

_BITS = 7
_RANKS = range(1, KING + 1)


class Slack(NamedTuple):
    none: int
    """No surplus in any set. A set that falls short loses its bit of this."""
    one: int
    """A surplus of one in every set."""
    offers: list[int]
    """By rank, what a card adds as something to be played on."""
    needs: list[int]
    """By rank, what a card takes away while it is in the layout."""


@cache
def slack_of(rules: Chains) -> Slack:
    """Ranks compete only with those two away, so the sets are stretches of every other rank."""
    sets = [
        {(first + 2 * step - 1) % KING + 1 for step in range(size)}
        for first in _RANKS
        for size in range(1, KING)
        if rules.goes_round or first + 2 * (size - 1) <= KING
    ]
    units = [(1 << _BITS * number, ranks) for number, ranks in enumerate(sets)]
    one = sum(unit for unit, _ in units)
    offers = [
        sum(unit for unit, ranks in units if any(rules.are_neighbours(rank, r) for r in ranks))
        for rank in _RANKS
    ]
    needs = [sum(unit for unit, ranks in units if rank in ranks) for rank in _RANKS]
    return Slack(one << _BITS - 1, one, [0, *offers], [0, *needs])
