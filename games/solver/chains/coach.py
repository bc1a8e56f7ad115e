"""The coach of TriPeaks and Golf plays the best chain that it can see. It turns the stock last."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from games.engine.cards import ACE, KING
from games.engine.chains import Chains
from games.engine.position import TURN, Move, Position
from games.solver.chains.layout import Layout
from games.solver.chains.reasons import REASONS
from games.solver.coach import GameCoach
from games.solver.sight import Sight

FREED_WORTH, END_WORTH = 0.5, 0.7
"""A card in a chain is worth 1. It adds these for each that it frees, and if few cards take it."""
WHIM = 3
_Chain = tuple[float, tuple[int, ...]]
"""Its worth, and the bit of each card."""


class _Table(Layout):
    def __init__(self, rules: Chains, position: Position) -> None:
        super().__init__(rules, position)
        self._hides, self._ends = bool(rules.covers), () if rules.goes_round else (ACE, KING)
        self._known: dict[tuple[int, int, int], list[_Chain]] = {}

    def chains(self, left: int, top: int, seen: int = 0) -> list[_Chain]:
        """The best that begins with each card that fits. They use only cards that are face up."""
        if (known := self._known.get(key := (left, top, seen))) is not None:
            return known
        free, found = self.free(left), []
        seen = seen or (free if self._hides else -1)
        fitting = free & seen & self.fitting[top]
        while fitting:
            fitting ^= (bit := fitting & -fitting)
            rank, rest = self.ranks[bit], left ^ bit
            freed = (self.free(rest) & ~free).bit_count()
            worth, chain = max(self.chains(rest, rank, seen), default=(0, ()))
            worth += 1 + FREED_WORTH * freed + END_WORTH * (rank in self._ends)
            found.append((worth, (bit, *chain)))
        self._known[key] = found
        return found

    def on_a_whim(self, left: int, top: int, whim: Random) -> int:
        """The card to play, or 0."""
        fitting = self.free(left) & self.fitting[top]
        if not fitting & fitting - 1:
            return fitting
        return max((worth + WHIM * whim.random(), c[0]) for worth, c in self.chains(left, top))[1]


_table_of = lru_cache(maxsize=1)(_Table)
"""The tries at one hand share what they work out."""


class ChainsCoach(GameCoach):
    rules: Chains
    reasons = REASONS

    def ranked(self, sight: Sight, whim: Random | None) -> Iterator[Sequence[Move]]:
        table = _Table(self.rules, sight.position)
        if not whim:
            for _, chain in sorted(table.chains(table.left, table.top), reverse=True):
                yield [table.moves[bit] for bit in chain]
        elif bit := table.on_a_whim(table.left, table.top, whim):
            yield [table.moves[bit]]
        yield [TURN]

    def play(self, position: Position, whim: Random | None = None) -> tuple[list[Move], bool]:
        """On a whim it leaves the engine out, since grading plays a quarter of a million games."""
        if not whim:
            return super().play(position)
        table, line = _table_of(self.rules, position), list[Move]()
        left, top, stock = table.left, table.top, iter(table.stock)
        while left:
            if bit := table.on_a_whim(left, top, whim):
                left, top = left ^ bit, table.ranks[bit]
            elif not (top := next(stock, 0)):
                return line, False
            line.append(table.moves[bit] if bit else TURN)
        return line, True
