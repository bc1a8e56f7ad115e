"""Which searches to try on a Spider position, and in what order."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from zlib import crc32

from games.engine.position import Position
from games.engine.spider import Spider
from games.solver.search import UNLIMITED, Attempt, State
from games.solver.spider.beam import Beam
from games.solver.spider.coach import MORE_SUITS
from games.solver.spider.space import HIDDEN, RANK_BITS, SpiderSpace, Step, Weights

# fmt: off
# Tuned for the share of wins by a narrow beam, on hands from 50,000 up. STEADY is untuned, and
# differs enough to win where the others fail.
ONE_SUIT =   Weights(0.91, 2.23, 5.28, -0.10,  0.35, 14.06, 8, -0.10, 2.63, -4.56, 5.39, 0.36, 0.23)
TWO_SUITS =  Weights(0.32, 1.89, 5.51, -1.64,  0.14, 13.28, 8,  0.05, 2.13, -0.41, 6.02, 0.39, 0.20)
FOUR_SUITS = Weights(0.83, 2.32, 5.08,  8.15, -0.24, 16.23, 8,  0.51, 2.02,  2.79, 6.81, 0.12, 0.19)
STEADY =     Weights(0.50, 0.50, 2.00,  8.00,  0.30,  4.00, 8,  0.10, 1.00,  6.00, 1.00, 0.60, 0.03)
# fmt: on
OPINIONS = {
    1: (ONE_SUIT, STEADY, FOUR_SUITS),
    2: (TWO_SUITS, FOUR_SUITS, STEADY),
    4: (FOUR_SUITS, TWO_SUITS),
}
WIDTHS = {
    1: (4, 6, 8, 16, 24, 32, 64, 96, 128, 256, 384, 512),
    2: (10, 16, 24, 40, 64, 96, 160, 256, 384, 512),
    4: (32, 48, 96, 160, 320, 512, 768),
}
"""One beam of each width, with the opinions taking turns."""


RESTLESS = ((TWO_SUITS, 1.0), (MORE_SUITS.digging, 3.0))
"""Opinions for the search over every move, each with its cost of crowding."""


class Restless(SpiderSpace):
    """Every move, with a growing cost for staying among the same shuffles.

    Late in a game, most positions differ only in which of two equal ranks a run lies on.
    """

    def __init__(self, position: Position, weights: Weights, crowding: float) -> None:
        super().__init__(position, weights, is_complete=True)
        self.crowding = crowding
        self.visits: Counter[int] = Counter()

    def steps(self, state: State) -> list[Step]:
        stage = sum(map(_pinned, state[1])) + len(state[2])
        self.visits[stage] += 1
        cost = self.crowding * self.visits[stage]
        return [(step[0] + cost, step[1], step[2], step[3]) for step in super().steps(state)]


@lru_cache(maxsize=20_000)
def _pinned(cards: bytes) -> int:
    """Stands for the cards under those that go down in order, in any suits."""
    end = len(cards) - 1
    while end > 0 and cards[end - 1] < HIDDEN and (cards[end - 1] - cards[end]) & RANK_BITS == 1:
        end -= 1
    return crc32(cards[: max(end, 0)])


def attempts(rules: Spider, position: Position) -> Iterator[Attempt]:
    deals, suits = rules.stock_count(position), len(rules.suits)
    if not deals:
        yield SpiderSpace(position, STEADY, is_complete=True), 200
    for turn, (width, weights) in enumerate(zip(WIDTHS[suits], cycle(OPINIONS[suits]))):
        if turn == (5 if deals else 2) and deals <= 1:
            # A beam cannot prove a loss, nor part a run to get out of a tight spot.
            yield from ((Restless(position, *opinion), 12_000) for opinion in RESTLESS)
        yield Beam(SpiderSpace(position, weights), width), UNLIMITED
    yield Restless(position, *RESTLESS[0]), UNLIMITED
