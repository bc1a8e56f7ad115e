"""Pyramid's coach takes the pair that clears most, unless that leaves a card with no partner.

Once it has seen the whole stock, it works the rest of the game out. On a whim it does neither.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from games.engine.cards import DOWN, KING, RANK
from games.engine.places import PLACES
from games.engine.position import STOCK, TURN, WASTE, Move, Position
from games.engine.pyramid import DISCARD, PAIR, PASSES
from games.solver.coach import GameCoach, Scale
from games.solver.pyramid.course import PyramidCourse
from games.solver.pyramid.reasons import REASONS
from games.solver.pyramid.shape import ONE_SPARE, Shape, free_places, lying_on
from games.solver.search import Budget
from games.solver.sight import Sight
from games.solver.sweep import sweep

POSITIONS = 1500
KING_WORTH, PAIR_WORTH, WASTE_WORTH, STOCK_WORTH, SPARE_WORTH = 90, 6, 3, 2, -1.5
"""A turn is worth 0. The last is for a pair of the stock and the waste."""
WHIM = 4
_WEIGHT = [
    sum(lying_on(other) >> place & 1 for other in range(len(PLACES))) / 8
    for place in range(len(PLACES))
]
"""Grows with the number of cards that wait for this place."""
_Choice = tuple[float, Move, int]
"""Its worth, and the places that it clears."""


class _Table(Shape):
    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._choices: dict[tuple[int, int, int], list[_Choice]] = {}

    def choices(self, left: int, stock: int, waste: int) -> list[_Choice]:
        """Every removal, given the ranks on top of the stock and the waste, or 0."""
        if (known := self._choices.get(key := (left, stock, waste))) is not None:
            return known
        found = self._choices[key] = list(self._within(left))
        ranks = self.ranks
        for pile, rank, worth in ((WASTE, waste, WASTE_WORTH), (STOCK, stock, STOCK_WORTH)):
            if rank == KING:
                found.append((KING_WORTH, Move(pile, DISCARD), 0))
            elif rank:
                for p in free_places(left):
                    if ranks[p] + rank == PAIR:
                        found.append((worth + _WEIGHT[p], Move(pile, PLACES[p]), 1 << p))
        if stock and waste and stock + waste == PAIR:
            found.append((SPARE_WORTH, Move(STOCK, WASTE), 0))
        return found

    def _within(self, left: int) -> list[_Choice]:
        if (known := self._choices.get(key := (left, -1, -1))) is not None:
            return known
        free, ranks = free_places(left), self.ranks
        found = self._choices[key] = [
            (2 * KING_WORTH, Move(PLACES[p], DISCARD), 1 << p) for p in free if ranks[p] == KING
        ]
        for a, b in combinations(free, 2):
            if ranks[a] + ranks[b] == PAIR:
                worth = PAIR_WORTH + _WEIGHT[a] + _WEIGHT[b]
                found.append((worth, Move(PLACES[a], PLACES[b]), 1 << a | 1 << b))
        return found


_table_of = lru_cache(maxsize=1)(_Table)
"""The tries at one hand share what they work out."""


def _on_a_whim(choices: Sequence[_Choice], can_turn: bool, whim: Random) -> tuple[Move, int]:
    best, most = (TURN, 0), 0.0 if can_turn else -WHIM
    for worth, move, places in choices:
        if (worth := worth + WHIM * whim.random()) > most:
            best, most = (move, places), worth
    return best


class Coach(GameCoach):
    reasons = REASONS
    scale = Scale(tries=20, easy_wins=12, hard_wins=3)

    def ranked(self, sight: Sight, whim: Random | None) -> Iterator[Sequence[Move]]:
        position = sight.position
        table, can_turn = _Table(position), TURN in self.rules.legal_moves(position)
        tops = (RANK[position[pile][-1]] if position[pile] else 0 for pile in (STOCK, WASTE))
        choices = table.choices(table.left, *tops)
        if whim:
            yield [_on_a_whim(choices, can_turn, whim)[0]]
            return
        if self.rules.is_stuck(position) and not sight.unseen:
            return
        if not sight.unseen:
            yield sweep(PyramidCourse(position), Budget(effort=POSITIONS)).line

        def merit(choice: _Choice) -> tuple[bool, float]:
            worth, move, places = choice
            if move == TURN or move.target == DISCARD:
                return True, worth
            spent = (RANK[position[pile][-1]] for pile in move[:2] if pile in (STOCK, WASTE))
            spare = table.spare - sum(ONE_SPARE[rank] for rank in spent)
            left = table.without_kings(table.left ^ places)
            return table.is_hopeful(left, spare, RANK[position.lead_card(move)]), worth

        for _, move, _ in sorted([*choices, (0, TURN, 0)], key=merit, reverse=True):
            yield [move]

    def play(self, position: Position, whim: Random | None = None) -> tuple[list[Move], bool]:
        """On a whim it leaves the engine out, since grading plays a quarter of a million games."""
        if not whim:
            return super().play(position)
        table, passes, line = _table_of(position), position.passes, list[Move]()
        left = table.left
        # A 0 stands for the top of an empty pile.
        stock, waste = ([0, *(RANK[c % DOWN] for c in position[pile])] for pile in (STOCK, WASTE))
        while left:
            can_turn = stock[-1] > 0 or (waste[-1] > 0 and passes < PASSES - 1)
            move, places = _on_a_whim(table.choices(left, stock[-1], waste[-1]), can_turn, whim)
            if move is not TURN:
                left ^= places
                if move.source == STOCK:
                    stock.pop()
                if WASTE in move:
                    waste.pop()
            elif not can_turn:
                return line, False
            elif stock[-1]:
                waste.append(stock.pop())
            else:
                stock, waste, passes = [0, *waste[:0:-1]], [0], passes + 1
            line.append(move)
        return line, True
