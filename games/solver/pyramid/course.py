"""Pyramid as a sweep. A step removes a pair, after the fewest turns that bring it into reach.

The talon is the waste and then the stock, in drawing order and without its Kings, which leave
whenever they are in the way. A key has a bit for each of its cards, above those of the pyramid.
A time is the pass and the place in the talon of the stock's top.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.engine.cards import DOWN, KING, RANK, Card
from games.engine.places import PLACES
from games.engine.position import STOCK, TURN, WASTE, Move, Pile, Position
from games.engine.pyramid import DISCARD, PAIR, PASSES, in_order
from games.solver.pyramid.shape import ALL, ONE_SPARE, Shape, free_places, places_in

PASS = 32
"""The time that one takes."""
CARD_COST = 5
"""Of a card in the pyramid, in turns."""
_SHIFT = len(PLACES)


class PyramidCourse:
    def __init__(self, position: Position) -> None:
        self.position, self.shape = position, Shape(position)
        cards = (card % DOWN for card in (*position[WASTE], *reversed(position[STOCK])))
        self.talon = [card for card in cards if RANK[card] != KING]
        self.ranks = [RANK[card] for card in self.talon]
        self.start = ((1 << len(self.talon)) - 1) << _SHIFT | self.shape.without_kings(
            self.shape.left
        )
        self.start_time = position.passes * PASS + sum(RANK[c] != KING for c in position[WASTE])
        self._talons: dict[int, tuple[int, list[tuple[int, int]]]] = {}
        self._of_rank = [
            [at for at, own in enumerate(self.ranks) if own == rank] for rank in range(KING)
        ]
        left, spare = self.start & ALL, self._read(self.start >> _SHIFT)[0]
        self._is_blocked = not all(self.shape.has_partners(left, spare, r) for r in range(1, 7))

    def is_won(self, key: int) -> bool:
        return not key & ALL

    def cost(self, key: int, time: int) -> float:
        return time + CARD_COST * (key & ALL).bit_count()

    def _read(self, talon: int) -> tuple[int, list[tuple[int, int]]]:
        """Its count of each rank, and its neighbours that make a pair."""
        if known := self._talons.get(talon):
            return known
        if len(self._talons) > 50_000:  # It bounds the memory.
            self._talons.clear()
        places, ranks = list(places_in(talon)), self.ranks
        pairs = [(a, b) for a, b in pairwise(places) if ranks[a] + ranks[b] == PAIR]
        known = self._talons[talon] = sum([ONE_SPARE[ranks[at]] for at in places]), pairs
        return known

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        if self._is_blocked:
            return []
        left, talon, cursor = key & ALL, key >> _SHIFT, time % PASS
        spare, neighbours = self._read(talon)
        is_hopeful, (pairs, singles) = self.shape.is_hopeful, self.shape.options(left)
        this_pass, waste_top = time - cursor, (talon & (1 << cursor) - 1).bit_length() - 1
        next_pass = this_pass + PASS if time < (PASSES - 1) * PASS else 0
        found = [(key ^ left | after, time) for r, after in pairs if is_hopeful(after, spare, r)]
        for rank, after in singles:
            partner = PAIR - rank
            if spare >> 4 * partner & 15 and is_hopeful(after, spare - ONE_SPARE[partner], rank):
                for at in self._of_rank[partner]:
                    if talon >> at & 1 and (next_pass or at >= waste_top):
                        then = max(time, this_pass + at) if at >= waste_top else next_pass + at
                        found.append(((talon ^ 1 << at) << _SHIFT | after, then))
        for first, second in neighbours:
            rank = self.ranks[first]
            fewer = spare - ONE_SPARE[rank] - ONE_SPARE[PAIR - rank]
            if (next_pass or second >= cursor) and is_hopeful(left, fewer, rank):
                then = (this_pass if second >= cursor else next_pass) + second
                found.append((key ^ (1 << first | 1 << second) << _SHIFT, then))
        return found

    def moves(self, keys: Sequence[int]) -> Iterator[Move]:
        stock, waste = [card % DOWN for card in self.position[STOCK]], list(self.position[WASTE])
        left = self.shape.left
        yield from self._kings(left)
        for before, after in pairwise(keys):
            left, gone = before & ALL, before ^ after
            places = [p for p in free_places(left) if gone >> p & 1]
            piles = [PLACES[place] for place in places]
            wanted = {self.talon[at] for at in places_in(gone >> _SHIFT)}
            yield from _fetch(wanted, stock, waste, piles)
            yield in_order(*piles)
            yield from self._kings(left - sum(1 << place for place in places))

    def _kings(self, left: int) -> Iterator[Move]:
        for place in free_places(left):
            if self.shape.ranks[place] == KING:
                yield Move(PLACES[place], DISCARD)
                yield from self._kings(left ^ 1 << place)
                return


def _fetch(
    wanted: set[Card], stock: list[Card], waste: list[Card], piles: list[Pile]
) -> Iterator[Move]:
    """Turns until those cards are free, takes them, and adds their piles to the list."""
    tops = {STOCK: stock, WASTE: waste}
    while not wanted <= {*stock[-1:], *waste[-1:]}:
        if kings := [pile for pile, cards in tops.items() if cards and RANK[cards[-1]] == KING]:
            tops[kings[-1]].pop()
            yield Move(kings[-1], DISCARD)
            continue
        if stock:
            waste.append(stock.pop())
        else:
            stock[:], waste[:] = waste[::-1], []
        yield TURN
    for pile, cards in tops.items():
        if cards and cards[-1] in wanted:
            cards.pop()
            piles.append(pile)
