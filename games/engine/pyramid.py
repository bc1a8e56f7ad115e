"""The rules of Pyramid."""

from collections.abc import Sequence
from itertools import pairwise

from games.engine.cards import CODE, DOWN, KING, RANK, Card, is_down
from games.engine.places import PLACES, covers_in, is_covered, rows_at
from games.engine.position import STOCK, TURN, WASTE, Cards, Move, Pile, Position
from games.engine.rules import IllegalMoveError, OneDeck, Reason

ROWS = rows_at([range(6 - row, 7 + row, 2) for row in range(7)])
COVERS = covers_in(ROWS)
DISCARD = "f1"
SOURCES = (STOCK, WASTE, *PLACES)
PASSES = 3
PAIR = 13
"""What the ranks of a pair add up to."""


class Pyramid(OneDeck):
    game = "pyramid"
    piles = (STOCK, WASTE, DISCARD, *PLACES)
    rows = tuple(map(tuple, ROWS))
    pace = 180

    @property
    def goal(self) -> int:
        return len(PLACES)

    def cleared(self, position: Position) -> int:
        return sum(not position.piles[place] for place in PLACES)

    def lay_out(self, cards: Sequence[Card]) -> Position:
        places = {place: (card,) for place, card in zip(PLACES, cards, strict=False)}
        return Position({STOCK: _stacked(cards[len(PLACES) :]), WASTE: (), DISCARD: (), **places})

    def legal_moves(self, position: Position) -> list[Move]:
        moves, free = [TURN] if _can_turn(position) else [], free_cards(position)
        for source, card in free.items():
            if RANK[card] == KING:
                moves.append(Move(source, DISCARD))
            moves += [Move(source, pile) for pile in free if RANK[free[pile]] + RANK[card] == PAIR]
        return moves

    def check(self, position: Position, move: Move) -> None:
        source, target, size = move
        if move == TURN:
            if not _can_turn(position):
                raise IllegalMoveError(Reason.STOCK_EMPTY)
            return
        if source == target:
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        self.check_tap(position, source, size)
        total = RANK[position[source][-1]]
        if target != DISCARD:
            self.check_tap(position, target, 1)
            total += RANK[position[target][-1]]
        if total != PAIR:
            raise IllegalMoveError(Reason.NOT_THIRTEEN)

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        if not 0 < size <= len(position.piles.get(source, ())):
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        if source == DISCARD:
            raise IllegalMoveError(Reason.STAYS_HOME)
        if is_down(position[source][-size]):
            raise IllegalMoveError(Reason.FACE_DOWN)
        if size > 1 or is_covered(position, COVERS, source):
            raise IllegalMoveError(Reason.COVERED)

    def apply(self, position: Position, move: Move) -> Position:
        if move == TURN and position[STOCK]:
            return position.moved(Move(STOCK, WASTE))
        if move == TURN:
            piles = {**position.piles, STOCK: _stacked(position[WASTE]), WASTE: ()}
            return Position(piles, position.passes + 1)
        position = position.moved(Move(move.source, DISCARD))
        return position if move.target == DISCARD else position.moved(Move(move.target, DISCARD))

    def aim(self, position: Position, move: Move) -> Move:
        """A King leaves wherever it is dropped. A pair is one move, whichever card came first."""
        if move.size > 1 or move.source == move.target:
            return move
        if RANK[position.lead_card(move)] == KING:
            return Move(move.source, DISCARD)
        return in_order(move.source, move.target)

    def needs_target(self, card: Card) -> bool:
        return RANK[card] != KING

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        """A partner in the pyramid, the lowest first, then the waste's, then the stock's."""
        return in_order(*options[-1][:2]) if options else None

    def move_code(self, position: Position, move: Move) -> str:
        return "+".join(CODE[position[pile][-1]] for pile in move[:2] if pile != DISCARD)

    def is_stuck(self, position: Position) -> bool:
        """When no turn that is left would bring a King or a pair."""
        ranks = {RANK[card] for pile, card in free_cards(position).items() if pile in COVERS}
        if not ranks:
            return False
        waste = position[WASTE] if passes_left(position) else position[WASTE][-1:]
        coming = [RANK[card % DOWN] for card in (*waste, *reversed(position[STOCK]))]
        if any(PAIR - rank in ranks or rank == KING for rank in (*ranks, *coming)):
            return False
        return all(one + other != PAIR for one, other in pairwise(coming))


def free_cards(position: Position) -> dict[Pile, Card]:
    piles = position.piles
    return {p: piles[p][-1] for p in SOURCES if piles[p] and not is_covered(position, COVERS, p)}


def in_order(one: Pile, other: Pile) -> Move:
    """
    >>> in_order("p22", "stock") == in_order("stock", "p22")
    True
    """
    is_backwards = DISCARD not in (one, other) and SOURCES.index(one) > SOURCES.index(other)
    return Move(other, one) if is_backwards else Move(one, other)


def passes_left(position: Position) -> int:
    """After the one under way."""
    return PASSES - 1 - position.passes


def _can_turn(position: Position) -> bool:
    return bool(position[STOCK] or (position[WASTE] and passes_left(position)))


def _stacked(cards: Sequence[Card]) -> Cards:
    """A stock that gives them in this order. Only its top can be seen, so the rest lie down."""
    return (*(card + DOWN for card in reversed(cards[1:])), *cards[:1])
