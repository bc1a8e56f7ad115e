"""Spider move by move, in the shape that a search needs: cheap to change, score and compare.

The rules are restated here for speed alone. Every line is replayed in the engine before anyone
sees it, and a property test holds `steps` to the engine's legal moves.
"""

from typing import NamedTuple

from games.engine.cards import DOWN, KING, RANK, SUIT
from games.engine.position import STOCK, TURN, Move, Position
from games.engine.spider import COLUMNS
from games.solver.search import State

# A card is one byte, the same for its twins: its rank, 16 for each suit, and 128 if face down.
RANK_BITS, HIDDEN = 15, 128
_FACES = [RANK[card] + 16 * SUIT[card] for card in range(DOWN)]
_BYTE_OF = (*_FACES, *(face + HIDDEN for face in _FACES))
_FACE_UP = tuple((byte % HIDDEN).to_bytes() for byte in range(2 * HIDDEN))

WIDTH = len(COLUMNS)
DEAL = -1
Step = tuple[float, int, int, int]
"""Estimate, source, target and size. A deal has DEAL for its source."""


class Weights(NamedTuple):
    """What each thing adds to a position's score. Lower is better."""

    move: float
    card: float
    hidden: float
    column: float
    """A column that is not empty."""
    low_head: float
    """For each rank by which a column's first card is below a King."""
    mixed: float
    """A card on the next rank of another suit."""
    break_: float
    """A card on anything but the next rank."""
    break_rank: float
    rise: float
    """A break whose card is no lower than the one beneath."""
    shallow_break: float
    shallow_mixed: float
    fade: float
    """The `shallow` costs shrink by this for each break beneath, so short columns go first."""
    long_run: float
    """Taken off for the square of each run's length."""


Column = tuple[int, int, float, float, float, bytes, float]
"""Top card, run length, score, what lifting the run adds, what a card of another suit adds,
the cards that lifting the run leaves, and the share of the `shallow` costs that is left."""


class _Columns(dict[bytes, Column]):
    """Works out each column once, from the one that its run lies on."""

    def __init__(self, weights: Weights) -> None:
        super().__init__({b"": (0, 0, 0.0, 0.0, 0.0, b"", 1.0)})
        self.weights = weights

    def __missing__(self, cards: bytes) -> Column:
        w, top, run = self.weights, cards[-1], 1
        while run < len(cards) and cards[-run - 1] == top + run:
            run += 1
        rest, lead, link = cards[:-run], top + run - 1, 0.0
        if rest and rest[-1] >= HIDDEN:
            rest, link = rest[:-1] + _FACE_UP[rest[-1]], w.hidden
        base, _, score, _, mixing, _, share = self[rest]
        rank, base_rank = lead & RANK_BITS, base & RANK_BITS
        if not rest:
            link = w.column + w.low_head * (KING - rank)
        elif base_rank != rank + 1:
            link += w.break_ + w.break_rank * rank + w.shallow_break * share
            link += w.rise if rank >= base_rank else 0
            share *= w.fade
        elif base != lead + 1:
            link += mixing
        score += link + run * (w.card - w.long_run * run)
        mixing = w.mixed + w.shallow_mixed * share
        column = self[cards] = (top, run, score, -link, mixing, rest, share)
        return column


class SpiderSpace:
    """A state is (key, columns, stock), with the stock face up and in dealing order.

    Unless it is complete, it parts a run only to make a longer one, or to allow a deal.
    """

    is_slow = False

    def __init__(self, position: Position, weights: Weights, is_complete: bool = False) -> None:
        self.weights, self.move_cost, self.is_complete = weights, weights.move, is_complete
        self.columns = _Columns(weights)
        piles = [bytes([_BYTE_OF[card] for card in position[pile]]) for pile in COLUMNS]
        stock = bytes([_FACES[card % DOWN] for card in reversed(position[STOCK])])
        self.start = _state(piles, stock)

    def is_won(self, state: State) -> bool:
        return not state[2] and not any(state[1])

    def score(self, state: State) -> float:
        columns = self.columns
        return sum([columns[cards][2] for cards in state[1]])

    def steps(self, state: State) -> list[Step]:
        steps = self.shifts(state)
        if can_deal(state):
            steps.append((self.score(self.dealt(state)), DEAL, DEAL, 0))
        return steps

    def shifts(self, state: State) -> list[Step]:
        """The moves between columns."""
        w, is_complete, stock = self.weights, self.is_complete, state[2]
        columns = list(map(self.columns.__getitem__, state[1]))
        score, joining = 0.0, 2 * w.long_run
        by_rank: list[tuple[int, ...]] = [()] * (KING + 2)
        for index, column in enumerate(columns):
            score += column[2]
            by_rank[column[0] & RANK_BITS] += (index,)
        # Empty columns are all alike, but for the cards that the stock will deal to them.
        gaps = by_rank[0] if stock else by_rank[0][:1]

        steps: list[Step] = []
        for source, (top, run, _, lifting, _, rest, _) in enumerate(columns):
            if not run:
                continue
            rank = top & RANK_BITS
            for size in range(1, run + 1):
                if targets := by_rank[rank + size]:
                    lifted = score + (lifting if size == run else joining * size * (run - size))
                    for target in targets:
                        base, base_run, _, clearing, mixing, _, _ = columns[target]
                        if base != top + size:
                            if size == run or is_complete:
                                steps.append((lifted + mixing, source, target, size))
                        elif base_run + size > run or is_complete:
                            joined = lifted - joining * size * base_run
                            if base_run + size == KING:
                                joined += clearing - KING * (w.card - w.long_run * KING)
                            steps.append((joined, source, target, size))
            if gaps and rest:
                heading = score + lifting + w.column + w.low_head * (KING + 1 - rank - run)
                steps += [(heading, source, gap, run) for gap in gaps]
        if gaps and (is_complete or (stock and not any(column[5] for column in columns))):
            steps += self.spreads(columns, gaps, score, bool(stock))
        return steps

    def spreads(
        self, columns: list[Column], gaps: tuple[int, ...], score: float, order_matters: bool
    ) -> list[Step]:
        """The moves into an empty column that uncover nothing new."""
        w = self.weights
        steps: list[Step] = []
        for source, (top, run, _, _, _, rest, _) in enumerate(columns):
            for size in range(1, run):
                cost = w.column + w.low_head * (KING + 1 - (top & RANK_BITS) - size)
                cost += 2 * w.long_run * size * (run - size)
                steps += [(score + cost, source, gap, size) for gap in gaps]
            if run and not rest and order_matters and self.is_complete:
                steps += [(score, source, gap, run) for gap in gaps]
        return steps

    def after(self, state: State, step: Step) -> State:
        _, source, target, size = step
        if source == DEAL:
            return self.dealt(state)
        piles = list(state[1])
        cards = piles[source]
        column = self.columns[cards]
        piles[source] = column[5] if size == column[1] else cards[:-size]
        piles[target] = grown = piles[target] + cards[-size:]
        if column[0] & RANK_BITS == 1 and len(grown) >= KING:
            piles[target] = self._cleared(grown)
        return _state(piles, state[2])

    def dealt(self, state: State) -> State:
        _, piles, stock = state
        grown = [self._cleared(cards + _FACE_UP[stock[n]]) for n, cards in enumerate(piles)]
        return _state(grown, stock[WIDTH:])

    def _cleared(self, cards: bytes) -> bytes:
        column = self.columns[cards]
        return column[5] if column[1] == KING else cards

    def moves(self, state: State, step: Step) -> list[Move]:
        return [move_of(step)]


def move_of(step: Step) -> Move:
    _, source, target, size = step
    return TURN if source == DEAL else Move(COLUMNS[source], COLUMNS[target], size)


def can_deal(state: State) -> bool:
    _, piles, stock = state
    return bool(stock) and (all(piles) or sum(map(len, piles)) < WIDTH)


def _state(piles: list[bytes], stock: bytes) -> State:
    """The order of the columns matters only while there are cards to deal to them."""
    return b"\0".join([*piles, stock] if stock else sorted(piles)), piles, stock
