"""FreeCell in the shape that the search needs: cheap to change, to score and to compare.

The rules are restated here for speed alone. Every line is replayed in the engine before anyone
sees it, and a property test holds `steps` to the engine's legal moves.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from operator import itemgetter
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from games.engine.cards import DECK, IS_RED, RANK, SUIT, Card, builds_on
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS
from games.engine.position import Move, Position
from games.solver.freecell.weights import Weights
from games.solver.search import State

# A set of cards is a bit mask.
BIT = (*(1 << card for card in DECK), 0)
LOWER = tuple(sum(BIT[c] for c in DECK if RANK[c] < RANK[card]) for card in DECK)
LOWER_OF_SUIT = tuple(sum(BIT[c] for c in range(SUIT[card], card, 4)) for card in DECK)
ACCEPTS = (*(sum(BIT[c] for c in DECK if builds_on(c, card)) for card in DECK), 0)
BYTE = tuple(card.to_bytes() for card in DECK)
# What a column's card would accept once that card is lifted from it, but for the lifted card.
_OPENS_TO = tuple(tuple(accepted & ~BIT[card] for accepted in ACCEPTS) for card in DECK)
_BASES = tuple(tuple(base for base in DECK if builds_on(card, base)) for card in DECK)

# A position's key says, in six bits for each card, what that card lies on. That is exact, it
# ignores the order of cells and columns, and it is a plain sum over the piles.
TABLE, IN_CELL = 52, 53
LIES_ON = tuple(tuple((under + 1) << 6 * card for under in range(IN_CELL + 1)) for card in DECK)

Column = tuple[Any, ...]
"""Top card, column beneath, score, the mask of the run under the top card, key, mask, whether
it rises, and cards."""
_KEY, _RISES = itemgetter(4), itemgetter(6)

# A step is (estimate, source, target, size). Columns are 0 to 7, then come cells, then home.
CELL, HOME = len(COLUMNS), len(COLUMNS) + len(CELLS)
Step = tuple[float, int, int, int]


@dataclass(frozen=True, slots=True)
class _Costs:
    """Weights worked out for each number of filled cells, and then for each card."""

    weights: Weights
    crowding: list[float]
    parked: list[float]
    heading: list[float]
    breaking: list[float]


@lru_cache(maxsize=64)
def _costs(w: Weights) -> _Costs:
    heights = [RANK[card] / 13 for card in DECK]
    return _Costs(
        # The same figures, but Python reads plain attributes faster than a named tuple's.
        weights=cast(Weights, SimpleNamespace(**w._asdict())),
        crowding=[w.cell * filled + w.cells_squared * filled**2 for filled in range(6)],
        parked=[w.card + w.cell_rank * height for height in heights],
        heading=[w.card + w.low_head * (1 - height) for height in heights],
        breaking=[w.card + w.break_ + w.break_rank * height for height in heights],
    )


class _Home(NamedTuple):
    """Foundations, with masks of the cards that fit, that autoplay takes, and that are lowest."""

    heights: tuple[int, ...]
    fitting: int
    safe: int
    lowest: int


@cache
def _home(home: tuple[int, ...]) -> _Home:
    fitting = [4 * rank + suit for suit, rank in enumerate(home) if rank < 13]
    black, red = min(home[0], home[3]), min(home[1], home[2])
    safe = [c for c in fitting if RANK[c] <= max(2, 1 + (black if IS_RED[c] else red))]
    lowest = [c for c in fitting if RANK[c] == min(home) + 1]
    return _Home(home, *(sum(BIT[c] for c in cards) for cards in (fitting, safe, lowest)))


class FreeCellSpace:
    """A state is (key, columns, cells, foundations, whether autoplay has run).

    `steps` and `after` are the solver's whole inner loop, so they call as little as they can.
    """

    is_complete = True
    is_slow = False

    def __init__(self, position: Position, weights: Weights) -> None:
        self.move_cost, self.costs = weights.move, _costs(weights)
        empty: Column = (TABLE, None, -weights.empty_column, 0, 0, 0, False, b"")
        columns = [self._stack(empty, bytes(position[pile])) for pile in COLUMNS]
        cells = [
            position[pile][0] if position[pile] else None
            for pile in CELLS
            if pile in position.piles
        ]
        home = _home(tuple(len(position[pile]) for pile in FOUNDATIONS))
        self.start = (_key(columns, cells), columns, cells, home, False)

    def is_won(self, state: State) -> bool:
        return state[4] and not any(map(_RISES, state[1]))

    def score(self, state: State) -> float:
        """Of the piles alone, without what `steps` adds for cards that are wanted soon."""
        parked: list[float] = [self.costs.parked[card] for card in state[2] if card is not None]
        crowding: float = self.costs.crowding[4 - state[2].count(None)]
        columns: float = sum([column[2] for column in state[1]])
        return columns + sum(parked) + crowding

    def _stack(self, column: Column, added: bytes) -> Column:
        """The column with these cards on it. Each card adds to the score as it lands."""
        w, heading, breaking = self.costs.weights, self.costs.heading, self.costs.breaking
        for card in added:
            top, _, score, run, key, mask, rises, cards = column
            if top == TABLE:
                score, run = heading[card], 0
            elif ACCEPTS[top] & BIT[card]:
                score += w.card + (w.run_over_lower if mask & LOWER[card] else 0)
                run |= BIT[top]
            else:
                score += breaking[card]
                if mask & LOWER[card]:
                    score += w.over_lower + (w.over_own_suit if mask & LOWER_OF_SUIT[card] else 0)
                    if RANK[card] > RANK[top]:
                        score, rises = score + w.rise, True
                run = 0
            key, mask, cards = key + LIES_ON[card][top], mask | BIT[card], cards + BYTE[card]
            column = (card, column, score, run, key, mask, rises, cards)
        return column

    def steps(self, state: State) -> list[Step]:
        _, columns, cells, (_, fitting, safe, lowest), _ = state
        w, crowding, parked = self.costs.weights, self.costs.crowding, self.costs.parked

        # First, the position's own score, and where cards can go.
        filled = 4 - cells.count(None)  # A cell that the variant lacks counts as filled.
        score, free, wanted = crowding[filled], 0, 0
        tops: list[int] = []
        gaps, urgency = [], []
        for top, _, own, _, _, mask, _, cards in columns:
            score += own
            urgent = 0.0
            if buried := mask & fitting:
                for card in _cards_in(buried):
                    weight = w.covering_lowest if BIT[card] & lowest else w.covering
                    urgent += weight
                    score += weight * (len(cards) - 1 - cards.index(card))
            elif top == TABLE:
                gaps.append(len(tops))
            free |= BIT[top]
            wanted |= ACCEPTS[top]
            tops.append(top)
            urgency.append(urgent)
        for card in cells:
            if card is not None:
                score += parked[card]
                free |= BIT[card]

        # Then what can be lifted, each with the score of the position that it would leave.
        steps: list[Step] = []
        lifts = []
        limit, movable = (5 - filled) << len(gaps), wanted | fitting
        into_gap = limit // 2 if gaps else 0
        cell = CELL + cells.index(None) if filled < 4 else 0
        parking = crowding[filled + 1] - crowding[filled]
        for source, (card, rest, own, run, _, _, _, _) in enumerate(columns):
            size = 1
            while rest:
                can_land = size <= into_gap or BIT[card] & movable
                if can_land or (cell and size == 1):
                    uncovered = rest[0]
                    lifted = score - own + rest[2] - size * urgency[source]
                    if BIT[uncovered] & movable:
                        if BIT[uncovered] & safe:
                            lifted -= w.starts_autoplay + rest[2] - rest[1][2]
                        else:
                            lifted -= w.frees_mover
                    if _OPENS_TO[card][uncovered] & free:
                        lifted -= w.frees_base
                    if cell and size == 1:
                        steps.append((lifted + parking + parked[card], source, cell, 1))
                    if can_land:
                        lifts.append((lifted, source, card, size, uncovered != TABLE))
                if not run or size == limit or (size >= into_gap and not run & wanted):
                    break
                size, card, run, rest = size + 1, rest[0], rest[3], rest[1]
        for source, card in enumerate(cells, CELL):
            if card is not None and (gaps or BIT[card] & movable):
                lifted = score - parked[card] - crowding[filled] + crowding[filled - 1]
                lifts.append((lifted, source, card, 1, True))

        # Last, each place where those can land. One empty column stands for them all.
        for lifted, source, card, size, leaves_a_card in lifts:
            bit = BIT[card]
            if size == 1 and bit & fitting:
                steps.append((lifted + w.going_home, source, HOME, 1))
            if bit & wanted:
                one, twin = _BASES[card]
                if one not in tops:
                    targets = [tops.index(twin)]
                elif twin not in tops:
                    targets = [tops.index(one)]
                else:
                    targets = sorted([tops.index(one), tops.index(twin)])
                for target in targets:
                    each = w.card + urgency[target]
                    if columns[target][5] & LOWER[card]:
                        each += w.run_over_lower
                    steps.append((lifted + size * each, source, target, size))
            if size <= into_gap and leaves_a_card:
                cost = w.empty_column + self.costs.heading[card] + (size - 1) * w.card
                steps.append((lifted + cost, source, gaps[0], size))
        return steps

    def after(self, state: State, step: Step) -> State:
        key, columns, cells, home, settled = state
        _, source, target, size = step
        columns = columns.copy()
        if source < CELL:
            rest = columns[source]
            moved = rest[7][-size:]
            for _ in moved:
                rest = rest[1]
            columns[source], under = rest, rest[0]
            settled = settled and not BIT[under] & home[2]
        else:
            cells = cells.copy()
            moved, under, cells[source - CELL] = BYTE[cells[source - CELL]], IN_CELL, None

        # Of the cards that move, only the first comes to lie on something new.
        card = moved[0]
        key -= LIES_ON[card][under]
        if target < CELL:
            key += LIES_ON[card][columns[target][0]]
            columns[target] = self._stack(columns[target], moved)
        elif target < HOME:
            key += LIES_ON[card][IN_CELL]
            cells = cells.copy()
            cells[target - CELL] = card
        else:
            home, settled = _raised(home[0], card), False
        if settled:
            return key, columns, cells, home, True
        return _after_autoplay(key, columns, cells.copy(), home)

    def moves(self, state: State, step: Step) -> list[Move]:
        _, source, target, size = step
        names = COLUMNS + CELLS
        if target < HOME:
            return [Move(names[source], names[target], size)]
        card = state[1][source][0] if source < CELL else state[2][source - CELL]
        return [Move(names[source], FOUNDATIONS[SUIT[card]])]


def _key(columns: list[Column], cells: list[Card | None]) -> int:
    key: int = sum(map(_KEY, columns))
    for card in cells:
        if card is not None:
            key += LIES_ON[card][IN_CELL]
    return key


@cache
def _cards_in(mask: int) -> tuple[Card, ...]:
    return tuple(card for card in reversed(DECK) if BIT[card] & mask)


@cache
def _raised(heights: tuple[int, ...], card: Card) -> _Home:
    return _home((*heights[: SUIT[card]], RANK[card], *heights[SUIT[card] + 1 :]))


def _after_autoplay(
    key: int, columns: list[Column], cells: list[Card | None], home: _Home
) -> State:
    """Takes cards out of the two lists."""
    while True:
        safe = home.safe
        for index, column in enumerate(columns):
            if BIT[column[0]] & safe:
                card, rest = column[:2]
                key -= LIES_ON[card][rest[0]]
                home, columns[index] = _raised(home.heights, card), rest
        for index, card in enumerate(cells):
            if card is not None and BIT[card] & safe:
                key -= LIES_ON[card][IN_CELL]
                home, cells[index] = _raised(home.heights, card), None
        if home.safe == safe:
            return key, columns, cells, home, True
