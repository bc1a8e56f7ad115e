"""Proves a loss in an easier FreeCell, where a card that has moved keeps only its rank and colour.

Such a card may go home as either twin. Whatever can be done in the real game can be done in this
one, so a position that is lost here is lost. With few cells, most real positions differ only in
which twin lies where, and this game has about a tenth as many.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from games.engine.cards import DECK, IS_RED, RANK, SUIT, Card, builds_on
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS
from games.engine.position import Position
from games.solver.search import Budget, without_garbage_collection

MOST_POSITIONS = 600_000
NEARLY_WON = 36
"""With more cards than this home, it stops trying for a proof."""

KIND = [2 * (RANK[card] - 1) + IS_RED[card] for card in DECK]
_BUILT_ON = [(kind - 2) ^ 1 for kind in range(max(KIND) + 1)]
# A position's key is a sum of random numbers, one for each pile. They are too long to collide.
_KEY_BITS = 128
_CHANCE = Random(0)
_IN_CELL = [_CHANCE.getrandbits(_KEY_BITS) for _ in _BUILT_ON]
_AT_HOME = [_CHANCE.getrandbits(_KEY_BITS) for _ in FOUNDATIONS]


@dataclass(slots=True, eq=False)
class _Column:
    fixed: tuple[Card, ...]
    """The cards that keep their suits."""
    run: tuple[int, ...]
    """The kinds that are built on them."""
    key: int
    fixed_mask: int
    accepts: int
    lifts: list[tuple[int, int, "_Column"]] = field(default_factory=list)
    """What can be taken from it: the leading kind, how many cards, and what is left."""
    longer: dict[tuple[int, int], "_Column"] = field(default_factory=dict)


_State = tuple[int, list[_Column], tuple[int, ...], tuple[int, ...]]
"""Key, columns, the kinds in the cells, and the foundations' heights."""
_Raise = tuple[Card, int, int, _Column, tuple[int, ...]]
"""A card that can go home, the key without it, a column's place and new cards, and the cells."""


def is_surely_lost(position: Position, budget: Budget) -> bool:
    """False says nothing. It keeps to the budget's clock and memory, and adds no effort to it."""
    game = SuitlessGame(position)
    seen, waiting = {game.start[0]}, [game.start]
    most = min(MOST_POSITIONS, budget.positions, budget.effort - budget.examined)
    with without_garbage_collection():
        while waiting:
            state = waiting.pop()
            if sum(state[3]) > NEARLY_WON or len(seen) > most or budget.is_spent:
                return False
            for child in game.children(state, seen):
                seen.add(child[0])
                waiting.append(child)
    return True


class SuitlessGame:
    def __init__(self, position: Position) -> None:
        self.chance = Random(1)
        self.known: dict[tuple[tuple[Card, ...], tuple[int, ...]], _Column] = {}
        self.empty = self._column((), ())
        cells = [position[cell] for cell in CELLS if cell in position.piles]
        self.cell_count = len(cells)
        parked = tuple(KIND[card] for cell in cells for card in cell)
        columns = [self._column(position[pile], ()) for pile in COLUMNS]
        key = sum(column.key for column in columns) + sum(_IN_CELL[kind] for kind in parked)
        self.start = key, columns, parked, tuple(len(position[pile]) for pile in FOUNDATIONS)

    def _column(self, fixed: tuple[Card, ...], run: tuple[int, ...]) -> _Column:
        while len(fixed) > 1 and builds_on(fixed[-1], fixed[-2]):
            fixed, run = fixed[:-1], (KIND[fixed[-1]], *run)
        if (fixed, run) not in self.known:
            kinds = (*(KIND[card] for card in fixed[-1:]), *run)
            key, mask = self.chance.getrandbits(_KEY_BITS), sum(1 << card for card in fixed)
            column = _Column(fixed, run, key, mask, _BUILT_ON[kinds[-1]] if kinds else -1)
            self.known[fixed, run] = column
            for size in range(1, len(kinds) + 1):
                left = (fixed, run[:-size]) if size <= len(run) else (fixed[:-1], ())
                column.lifts.append((kinds[-size], size, self._column(*left)))
        return self.known[fixed, run]

    def _with_run(self, column: _Column, kind: int, size: int) -> _Column:
        run = [kind]
        while len(run) < size:
            run.append(_BUILT_ON[run[-1]])
        column.longer[kind, size] = self._column(column.fixed, (*column.run, *run))
        return column.longer[kind, size]

    def children(self, state: _State, seen: set[int]) -> Iterator[_State]:
        """Those that are not yet seen. A safe move home, where there is one, is the only move."""
        home, raises = state[3], self._raises(state)
        if raises and _is_safe(lowest := min(one[0] for one in raises), home):
            raises = [one for one in raises if one[0] == lowest]
        else:
            yield from self._table_moves(state, seen)
        for card, key, place, rest, cells in raises:
            if (key := key + _AT_HOME[SUIT[card]]) not in seen:
                columns = state[1].copy()
                columns[place] = rest
                yield (
                    key,
                    columns,
                    cells,
                    (*home[: SUIT[card]], RANK[card], *home[SUIT[card] + 1 :]),
                )

    def _raises(self, state: _State) -> list[_Raise]:
        key, columns, cells, home = state
        fitting = [4 * height + suit for suit, height in enumerate(home) if height < 13]
        fixed = sum([column.fixed_mask for column in columns])
        loose = [card for card in fitting if not fixed >> card & 1]
        raises: list[_Raise] = []
        for place, column in enumerate(columns):
            if column.run:
                cards = loose and [card for card in loose if KIND[card] == column.run[-1]]
            else:
                cards = [column.fixed[-1]] if column.fixed and column.fixed[-1] in fitting else []
            for card in cards:
                rest = column.lifts[0][2]
                raises.append((card, key - column.key + rest.key, place, rest, cells))
        for card in loose:
            if (kind := KIND[card]) in cells:
                raises.append((card, key - _IN_CELL[kind], 0, columns[0], _without(cells, kind)))
        return raises

    def _table_moves(self, state: _State, seen: set[int]) -> Iterator[_State]:
        key, columns, cells, home = state
        bases: dict[int, list[int]] = {}
        for place, column in enumerate(columns):
            bases.setdefault(column.accepts, []).append(place)
        gaps = [place for place in bases.get(-1, ()) if columns[place] is self.empty]
        free = self.cell_count - len(cells)
        limit = (free + 1) << len(gaps)

        # Each lift has its kind, size and key, its column's place and new cards, and the cells.
        lifts = [(k, 1, key - _IN_CELL[k], -1, self.empty, _without(cells, k)) for k in cells]
        for place, column in enumerate(columns):
            for kind, size, rest in column.lifts[:limit]:
                if gaps or kind in bases or (free and size == 1):
                    lifts.append((kind, size, key - column.key + rest.key, place, rest, cells))

        for kind, size, lifted, source, rest, parked in lifts:
            if free and size == 1 and source >= 0 and lifted + _IN_CELL[kind] not in seen:
                after = columns.copy()
                after[source] = rest
                yield lifted + _IN_CELL[kind], after, (*parked, kind), home
            fits_gap = size <= limit // 2 and (source < 0 or rest is not self.empty)
            for target in bases.get(kind, []) + gaps[:fits_gap]:
                base = columns[target]
                longer = base.longer.get((kind, size)) or self._with_run(base, kind, size)
                if (landed := lifted - base.key + longer.key) not in seen:
                    after = columns.copy()
                    after[target] = longer
                    if source >= 0:
                        after[source] = rest
                    yield landed, after, parked, home


def _is_safe(card: Card, home: tuple[int, ...]) -> bool:
    """As for autoplay: nothing is left that needs it as a base."""
    others = (home[0], home[3]) if IS_RED[card] else (home[1], home[2])
    return RANK[card] <= max(2, min(others) + 1)


def _without(cells: tuple[int, ...], kind: int) -> tuple[int, ...]:
    at = cells.index(kind)
    return cells[:at] + cells[at + 1 :]
