"""Plays Spider by looking a few moves ahead among the face-up cards, for a tidier table.

The rules are restated here for speed alone: a test replays its games in the engine.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from random import Random

from games.engine.cards import DOWN, KING, RANK, SUIT, Card
from games.engine.position import STOCK, TURN, Move, Position
from games.engine.spider import COLUMNS

# What makes a table untidy. Tuned for two suits, on hands from 50,000 up.
FACE_DOWN, COLUMN_IN_USE, OTHER_SUIT, OUT_OF_ORDER = 105, 28, 40, 45
LONG_RUN, FINISHED_RUN = -2, -256
"""The first counts for each pair of cards in a run."""
# These only choose among the plans that tidy it. Otherwise an empty column would never be used.
EACH_MOVE, EMPTY_COLUMN = 18, -98
WHIM = 40
"""Up to this much is added to each plan, so that tries go different ways."""
LOOK_AHEAD = 30
"""Positions whose moves are considered for one plan."""

View = tuple[bytes, ...]
"""The columns as they look. A card is its rank and 16 for each suit, or 0 if it is face down."""
Shift = tuple[int, int, int]
"""Source, target and size."""
RANK_BITS, BACK = 15, b"\0"


def play(deal: Position, chance: Random) -> tuple[list[Move], bool]:
    """The moves of one try, and whether they win."""
    table = _Table(deal)
    while True:
        while plan := _plan(table.view, chance):
            for shift in plan:
                table.move(shift)
        if not table.stock:
            return table.line, not any(table.view)
        while not all(table.view) and sum(map(len, table.view)) >= len(COLUMNS):
            table.move(_filling(table.view))
        table.deal()


def _plan(view: View, chance: Random) -> tuple[Shift, ...]:
    """The best moves found that leave the table tidier. They end where a card turns over."""
    best: tuple[float, tuple[Shift, ...]] = inf, ()
    frontier: list[tuple[float, int, View, tuple[Shift, ...]]] = [(0, 0, view, ())]
    seen = {view}
    for _ in range(LOOK_AHEAD):
        if not frontier:
            break
        _, so_far, view, plan = heappop(frontier)
        for shift in _shifts(view):
            after, change = _shifted(view, shift)
            if after in seen:
                continue
            seen.add(after)
            change, longer = change + so_far, (*plan, shift)
            score = change + EACH_MOVE * len(longer) + EMPTY_COLUMN * after.count(b"")
            whimsical = score + WHIM * chance.random()
            if change < 0 and whimsical < best[0]:
                best = whimsical, longer
            if not (after[shift[0]].endswith(BACK) or after[shift[1]].endswith(BACK)):
                heappush(frontier, (whimsical, change, after, longer))
    return best[1]


def _shifts(view: View) -> Iterator[Shift]:
    """A run is parted only to make a longer one. One empty column stands for them all."""
    gap = view.index(b"") if b"" in view else None
    ranks = [cards[-1] & RANK_BITS if cards else 0 for cards in view]
    for source, cards in enumerate(view):
        run, top = _run(cards), ranks[source]
        for target, rank in enumerate(ranks):
            if 0 < (size := rank - top) <= run:
                base = view[target]
                if size == run or (base[-1] == cards[-1] + size and _run(base) + size > run):
                    yield source, target, size
            elif target == gap and run < len(cards):
                yield source, target, run


def _filling(view: View) -> Shift:
    """The least harmful way to fill an empty column, as a deal requires."""
    gap = view.index(b"")
    shifts = (
        (source, gap, size)
        for source, cards in enumerate(view)
        for size in range(1, min(_run(cards) + 1, len(cards)))
    )
    return min(shifts, key=lambda shift: _shifted(view, shift)[1])


def _shifted(view: View, shift: Shift) -> tuple[View, int]:
    """The view with any uncovered card still face down, and the change in untidiness."""
    source, target, size = shift
    left, grown = view[source][:-size], view[target] + view[source][-size:]
    change = -_untidiness(view[source]) - _untidiness(view[target])
    if _run(grown) == KING:
        grown, change = grown[:-KING], change + FINISHED_RUN
    columns = list(view)
    columns[source], columns[target] = left, grown
    return tuple(columns), change + _untidiness(left) + _untidiness(grown)


@lru_cache(maxsize=4096)
def _run(cards: bytes) -> int:
    length = min(1, len(cards))
    while length < len(cards) and cards[-length - 1] == cards[-length] + 1:
        length += 1
    return length


@lru_cache(maxsize=4096)
def _untidiness(cards: bytes) -> int:
    if cards.endswith(BACK):  # The top one is about to turn over.
        return COLUMN_IN_USE + FACE_DOWN * (len(cards) - 1)
    if not cards:
        return 0
    run = _run(cards)
    rest = cards[:-run]
    if not rest:
        link = COLUMN_IN_USE
    elif rest.endswith(BACK):
        link = FACE_DOWN
    else:
        is_next = rest[-1] & RANK_BITS == (cards[-run] & RANK_BITS) + 1
        link = OTHER_SUIT if is_next else OUT_OF_ORDER
    return _untidiness(rest) + link + LONG_RUN * run * (run - 1) // 2


class _Table:
    """Keeps the cards that the view does not show."""

    def __init__(self, deal: Position) -> None:
        columns = [deal[pile] for pile in COLUMNS]
        self.view = tuple(bytes(_face(c) * (c < DOWN) for c in cards) for cards in columns)
        self.face_down = [bytes(map(_face, cards)) for cards in columns]
        self.stock = list(map(_face, deal[STOCK]))
        self.line: list[Move] = []

    def move(self, shift: Shift) -> None:
        source, target, size = shift
        self.line.append(Move(COLUMNS[source], COLUMNS[target], size))
        self._show(_shifted(self.view, shift)[0])

    def deal(self) -> None:
        self.line.append(TURN)
        grown = [cards + bytes([self.stock.pop()]) for cards in self.view]
        self._show(tuple(cards[:-KING] if _run(cards) == KING else cards for cards in grown))

    def _show(self, view: View) -> None:
        self.view = tuple(
            cards[:-1] + hidden[len(cards) - 1 : len(cards)] if cards.endswith(BACK) else cards
            for cards, hidden in zip(view, self.face_down, strict=True)
        )


def _face(card: Card) -> int:
    return RANK[card % DOWN] + 16 * SUIT[card]
