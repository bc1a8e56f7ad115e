"""The opinions with which Klondike is searched, and the order in which they are tried."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import count, islice
from typing import NamedTuple


class Breadth(IntEnum):
    """Which moves a space offers. Each level adds to the one before."""

    NARROW = 0
    """Only moves with a purpose in sight. Nearly equal positions share a key."""
    PLAIN = 1
    """Every play from the talon, and every way to empty a column."""
    WIDE = 2
    """Cards come back from the foundations when something could be built on them."""
    COMPLETE = 3


class Weights(NamedTuple):
    """A position's score is a sum over the cards that are not home. Lower is better."""

    hidden: float = 12
    depth: float = 1
    """For each face-down card under a card that is face down, or that heads a run."""
    over_own_suit: float = 3
    """Such a card lies over a lower one of its suit."""
    over_base: float = 3
    """Or over one that it could be built on."""
    hidden_low: float = 3
    talon: float = 3.7
    talon_low: float = 3.6
    table: float = 1
    move: float = 0.1
    looks_ahead: bool = False
    """Whether to work out each position's outlook, and so to drop those that it shows are lost."""
    hidden_wait: float = 0
    """For each round of the outlook for which a card stays face down."""
    talon_wait: float = 0
    """Or stays in the talon."""
    rivalry: float = 0
    """For each order of twins in which the outlook is stuck."""
    # The rest judge the step, not the position that it leads to.
    frees_mover: float = 3
    makes_base: float = 4
    empties: float = 3.4
    idle: float = 6
    """A move that gains nothing by itself."""
    turn: float = 1.5
    """For each turn of the stock. It halves the turns in a line."""
    crowding: float = 0
    """For each position examined at the same stage of the game, so that a dead end is left."""
    noise: float = 0
    """Each card's costs are off by up to this much, so that restarts go different ways."""
    seed: int = 0


# Tuned by random paired trials on hands from 51,000 up. Restarts matter more than the figures do.
_BY_TURN = {
    1: Weights(depth=2, over_own_suit=4, over_base=4.5, hidden_low=1.5, table=0.3, frees_mover=4),
    3: Weights(depth=1, over_own_suit=3, over_base=3.5, hidden_low=3.5, table=1.5, frees_mover=1),
}
_ROUNDS = ((3, 500, 200), (15, 700, 2000), (12, 2000, 4000), (10, 4000, 10**9))
"""How many restarts, the positions for each, and then the positions for a try at proving a loss."""


def restart(turn: int, seed: int) -> Weights:
    base = _BY_TURN[turn]
    trust = 1 if seed % 4 else 0.2  # Some wins lie through positions with a worse outlook.
    return base._replace(
        looks_ahead=True,
        hidden_wait=(1, 2, 3)[seed % 3] * trust,
        talon_wait=(1.5, 0.7)[seed // 2 % 2] * trust,
        rivalry=40,
        table=(base.table, -1)[seed % 2],
        turn=0.7,
        crowding=2.5,
        noise=10 if seed == 1 else 60 if trust == 1 else 25,
        seed=seed,
    )


def schedule(turn: int) -> Iterator[tuple[Breadth, Weights, int]]:
    base, seeds = _BY_TURN[turn], count(1)
    # Easy positions fall sooner without the outlook, which takes most of a position's time.
    yield Breadth.PLAIN, base, 150
    for restarts, positions, proof in _ROUNDS:
        for seed in islice(seeds, restarts):
            yield Breadth.NARROW if seed % 3 else Breadth.WIDE, restart(turn, seed), positions
        yield Breadth.COMPLETE, base._replace(looks_ahead=True), proof
