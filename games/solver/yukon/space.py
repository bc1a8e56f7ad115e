"""Yukon's positions for a search. A column is bytes, buried card first, and a set is a bit mask."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.engine.cards import DOWN, SUIT
from games.engine.foundations import FOUNDATIONS
from games.engine.position import Move, Position
from games.engine.yukon import COLUMNS
from games.solver.search import State, Step
from games.solver.yukon.outlook import is_hopeless
from games.solver.yukon.tables import BASES, BEFORE_SAFE, BUILDERS, HIDDEN, KINGS, LOWER

HOME = -1
_BETWEEN = b"\x3f"


class Weights(NamedTuple):
    """What each thing adds to a position's cost."""

    card: float
    hidden: float
    loose: float
    """A face-up card that is not built on the one under it, nor a King at the foot."""
    on_suit: float
    """A card that lies above a lower one of its suit."""
    on_base: float
    """For each card under a loose one on which it could have been built."""
    move: float
    is_blind: bool = False
    """Whether the faces of the hidden cards count for nothing."""


class _Costs(dict[bytes, float]):
    """By column. A hidden card at its open end is taken to have turned over."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def __missing__(self, column: bytes) -> float:
        each, hidden, loose, on_suit, on_base, _, is_blind = self.weights
        cost, under, last = each * len(column) - hidden * (column[-1:] >= b"\x40"), 0, 0
        for card in column:
            is_hidden = card >= HIDDEN
            if is_hidden:
                cost += hidden
                card -= HIDDEN
                if is_blind:
                    cost, last = cost + loose, 1 << HIDDEN
                    continue
            if under & LOWER[card]:
                cost += on_suit
            if not last & BASES[card] and (last or card < KINGS[0]):
                cost += loose + on_base * (under & BASES[card]).bit_count()
            under |= (last := 1 << card)
        self[column] = cost
        return cost


def fits_home(card: int, home: int) -> bool:
    return not LOWER[card] & ~home


def _turned_up(column: bytes) -> bytes:
    is_hidden = column and column[-1] >= HIDDEN
    return column[:-1] + bytes([column[-1] - HIDDEN]) if is_hidden else column


def _state(columns: list[bytes], home: int) -> State:
    return _BETWEEN.join(sorted(columns)), columns, home


class YukonSpace:
    """A state is its key, its columns and the cards that are home.

    A step is its estimate, its source, the depth of its first card, and its target.
    """

    is_complete, is_slow = True, False

    def __init__(self, position: Position, weights: Weights) -> None:
        self.move_cost, self._costs = weights.move, _Costs(weights)
        self._prunes = not weights.is_blind
        columns = [bytes(c % DOWN + HIDDEN * (c >= DOWN) for c in position[p]) for p in COLUMNS]
        self.start = _state(columns, sum(1 << c for pile in FOUNDATIONS for c in position[pile]))

    def is_won(self, state: State) -> bool:
        if max(state[0]) >= HIDDEN:
            return False
        return all(a // 4 >= b // 4 for column in state[1] for a, b in pairwise(column))

    def steps(self, state: State) -> list[Step]:
        _, columns, home = state
        if self._prunes and is_hopeless(columns, home):
            return []
        costs, table, found = self._costs, _BETWEEN.join(columns), []
        own = [costs[column] for column in columns]
        total, kings = sum(own), KINGS
        for target, there in enumerate(columns):
            if not there:
                wanted, kings = kings, []  # One empty column is as good as another.
            else:
                wanted = BUILDERS[there[-1]]
                if not LOWER[there[-1]] & ~home:
                    cost = total - own[target] + costs[there[:-1]]
                    found.append((cost, target, len(there) - 1, HOME))
            for card in wanted:
                if (place := table.find(card)) < 0:
                    continue
                source = table.count(_BETWEEN, 0, place)
                at = (column := columns[source]).find(card)
                if source != target and (at or there):
                    cost = costs[column[:at]] + costs[there + column[at:]]
                    found.append((total - own[source] - own[target] + cost, source, at, target))
        return found

    def after(self, state: State, step: Step) -> State:
        (_, source, at, target), columns, home = step, list(state[1]), state[2]
        if target == HOME:
            home |= 1 << columns[source][at]
        else:
            columns[target] += columns[source][at:]
        columns[source] = _turned_up(columns[source][:at])
        before = -1
        while before != home:
            before = home
            for number, column in enumerate(columns):
                if column and not BEFORE_SAFE[column[-1]] & ~home:
                    home |= 1 << column[-1]
                    columns[number] = _turned_up(column[:-1])
        return _state(columns, home)

    def moves(self, state: State, step: Step) -> Iterator[Move]:
        _, source, at, target = step
        column = state[1][source]
        pile = FOUNDATIONS[SUIT[column[at]]] if target == HOME else COLUMNS[target]
        yield Move(COLUMNS[source], pile, len(column) - at)
