"""Which searches to try on a Spider position, and in what order."""

from collections.abc import Iterator
from itertools import cycle

from games.engine.position import STOCK, Position
from games.engine.spider import Spider
from games.solver.search import UNLIMITED, Attempt, State
from games.solver.spider.beam import Beam
from games.solver.spider.space import SpiderSpace, Step, Weights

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
BEFORE_A_DEAL = STEADY._replace(column=-1.5, low_head=0.0, long_run=0.01)
"""A deal needs every column filled, so hints that prized empty ones would never get to it."""


class UntilTheDeal(SpiderSpace):
    """For hints: it looks no further than the next deal, which it ranks just above standing
    still. So any real progress comes first, and no idle move does."""

    def steps(self, state: State) -> list[Step]:
        return super().steps(state) if state[2] == self.start[2] else []

    def deal_estimate(self, state: State) -> float:
        return self.score(self.start) - 0.01


def attempts(rules: Spider, position: Position) -> Iterator[Attempt]:
    def every_move() -> SpiderSpace:
        return SpiderSpace(position, STEADY, is_complete=True)

    has_stock, suits = bool(position[STOCK]), len(rules.suits)
    yield (UntilTheDeal(position, BEFORE_A_DEAL), 1) if has_stock else (every_move(), 200)
    for turn, (width, weights) in enumerate(zip(WIDTHS[suits], cycle(OPINIONS[suits]))):
        if turn == 2 and not has_stock:
            # Two beams have failed, so a loss is likely, and no beam can prove one.
            yield every_move(), 5000
        yield Beam(SpiderSpace(position, weights), width), UNLIMITED
    yield every_move(), UNLIMITED
