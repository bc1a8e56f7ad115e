"""The rule of TriPeaks and Golf: a free card goes on the waste if it is next in rank to its top."""

from collections.abc import Mapping, Sequence

from games.engine.cards import CODE, DOWN, KING, RANK, Card, is_down
from games.engine.packing import MOVE_WIDTH, pack_move
from games.engine.places import is_covered
from games.engine.position import STOCK, TURN, WASTE, Cards, Move, Pile, Position
from games.engine.rules import IllegalMoveError, OneDeck, Reason


class Chains(OneDeck):
    layout: tuple[Pile, ...]
    """The piles that must be cleared."""
    covers: Mapping[Pile, Sequence[Pile]] = {}
    goes_round: bool
    """Whether King and Ace are neighbours."""
    pace = 120

    def are_neighbours(self, rank: int, other: int) -> bool:
        return abs(rank - other) == 1 or (self.goes_round and abs(rank - other) == KING - 1)

    def cleared(self, position: Position) -> int:
        return self.goal + len(position[STOCK]) + len(position[WASTE]) - self.deck_size

    def with_stock(self, layout: Mapping[Pile, Cards], cards: Sequence[Card]) -> Position:
        """The first card that the layout has left starts the waste."""
        first, *rest = cards[self.goal :]
        stock = tuple(card + DOWN for card in reversed(rest))
        return Position({STOCK: stock, WASTE: (first,), **layout})

    def legal_moves(self, position: Position) -> list[Move]:
        piles, top = position.piles, RANK[position[WASTE][-1]]
        return [TURN] * bool(piles[STOCK]) + [
            Move(pile, WASTE)
            for pile in self.layout
            if piles[pile] and piles[pile][-1] < DOWN
            if self.are_neighbours(RANK[piles[pile][-1]], top)
        ]

    def check(self, position: Position, move: Move) -> None:
        if move == TURN:
            if not position[STOCK]:
                raise IllegalMoveError(Reason.STOCK_EMPTY)
            return
        if move.source not in self.layout:
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        self.check_tap(position, move.source, move.size)
        if move.target != WASTE:
            raise IllegalMoveError(Reason.NOT_NEXT_RANK)

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        cards = position[source]
        if not 0 < size <= len(cards):
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        if size > 1 or is_down(cards[-1]):
            raise IllegalMoveError(Reason.COVERED)
        if source != WASTE and not self.are_neighbours(RANK[cards[-1]], RANK[position[WASTE][-1]]):
            raise IllegalMoveError(Reason.NOT_NEXT_RANK)

    def apply(self, position: Position, move: Move) -> Position:
        piles = dict(position.piles)
        piles[WASTE] += (piles[move.source][-1] % DOWN,)
        piles[move.source] = piles[move.source][:-1]
        after = Position(piles)
        for pile, covers in self.covers.items():
            if move.source in covers and not is_covered(after, self.covers, pile):
                piles[pile] = tuple(card % DOWN for card in piles[pile])
        return after

    def needs_target(self, card: Card) -> bool:
        return False

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        return next(iter(options), None)

    def move_code(self, position: Position, move: Move) -> str:
        return CODE[position.lead_card(move)]

    def is_stuck(self, position: Position) -> bool:
        return self.cleared(position) < self.goal and not self.legal_moves(position)


def chain_length(line: str) -> int:
    """How many cards a packed line has played since it last turned the stock.

    >>> chain_length("1w1ss12w13w1")
    2
    """
    return len(line.rpartition(pack_move(TURN))[2]) // MOVE_WIDTH
