"""The rules of Spider."""

from collections.abc import Sequence

from games.engine.cards import DECK, DOWN, KING, RANK, SUIT, SUITS, is_down
from games.engine.dead_ends import only_shuffles
from games.engine.deals import shuffled
from games.engine.position import (
    COLUMN,
    FOUNDATION,
    STOCK,
    TURN,
    Cards,
    Move,
    Pile,
    Position,
    changes_nothing,
    pile_names,
)
from games.engine.rules import IllegalMoveError, Reason, Rules

COLUMNS = pile_names(COLUMN, 10)
FOUNDATIONS = pile_names(FOUNDATION, 8)
DEALT = 54
_EMPTY: dict[Pile, Cards] = dict.fromkeys((STOCK, *FOUNDATIONS, *COLUMNS), ())


def suited_run(cards: Cards) -> int:
    """How many cards at the open end of a column go down in one suit."""
    length = min(1, len(cards))
    while length < len(cards):
        over, under = cards[-length], cards[-length - 1]
        if RANK[under] != RANK[over] + 1 or SUIT[under] != SUIT[over]:
            break
        length += 1
    return length


class Spider(Rules):
    game = "spider"
    piles = tuple(_EMPTY)
    deck_size = 2 * len(DECK)
    pace = 600

    def __init__(self, suits: str) -> None:
        self.suits = suits
        self.deck = [
            4 * rank + SUITS.index(suits[n % len(suits)]) + len(DECK) * (n // len(suits))
            for rank in range(KING)
            for n in range(len(FOUNDATIONS))
        ]

    @property
    def parameters(self) -> dict[str, int | str]:
        return {"game": self.game, "suits": self.suits}

    def stock_count(self, position: Position) -> int:
        """In deals."""
        return len(position[STOCK]) // len(COLUMNS)

    def deal(self, hand: int) -> Position:
        cards = tuple(card + DOWN for card in shuffled(self.deck, hand))
        piles = _EMPTY | {STOCK: cards[DEALT:][::-1]}
        for index, pile in enumerate(COLUMNS):
            *hidden, last = cards[index : DEALT : len(COLUMNS)]
            piles[pile] = (*hidden, last - DOWN)
        return Position(piles)

    def legal_moves(self, position: Position) -> list[Move]:
        piles = position.piles
        moves = [] if _why_no_deal(position) else [TURN]
        bases = [(pile, RANK[piles[pile][-1]]) for pile in COLUMNS if piles[pile]]
        gaps = [pile for pile in COLUMNS if not piles[pile]]
        for source, top in bases:
            run = suited_run(piles[source])
            moves += [
                Move(source, pile, rank - top) for pile, rank in bases if 0 < rank - top <= run
            ]
            moves += [Move(source, gap, size + 1) for gap in gaps for size in range(run)]
        return moves

    def check(self, position: Position, move: Move) -> None:
        source, target, size = move
        if move == TURN:
            if reason := _why_no_deal(position):
                raise IllegalMoveError(reason)
            return
        _check_liftable(position, source, size)
        if target in FOUNDATIONS:
            raise IllegalMoveError(Reason.LEAVES_BY_ITSELF)
        if source == target or target not in COLUMNS:
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        there = position[target]
        if there and RANK[there[-1]] != RANK[position.lead_card(move)] + 1:
            raise IllegalMoveError(Reason.RANK_ORDER)

    def apply(self, position: Position, move: Move) -> Position:
        if move == TURN:
            piles = dict(position.piles)
            for pile, card in zip(COLUMNS, reversed(position[STOCK]), strict=False):
                piles[pile] += (card - DOWN,)
            position = Position(piles | {STOCK: position[STOCK][: -len(COLUMNS)]})
        else:
            position = position.moved(move)
        for pile in COLUMNS if move == TURN else (move.target,):
            if suited_run(position[pile]) == KING:
                free = next(home for home in FOUNDATIONS if not position[home])
                position = position.moved(Move(pile, free, KING))
                # Ace first, so that the King shows.
                position = Position({**position.piles, free: position[free][::-1]})
        return position

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        def cost(move: Move) -> tuple[int, int]:
            there = position[move.target]
            if not there:
                return 2, 0
            if SUIT[there[-1]] == SUIT[position.lead_card(move)]:
                return 0, -suited_run(there)
            return 1, suited_run(there)  # Another suit pins what it lies on, so pin the least.

        useful = [move for move in options if not changes_nothing(position, move)]
        return min(useful, key=cost, default=None)

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        _check_liftable(position, source, size)

    def is_stuck(self, position: Position) -> bool:
        """When the stock is used up, and runs can only hop between cards of one rank."""
        if position[STOCK] or position.cards_home == self.deck_size:
            return False
        breaks = _breaks(position)

        def is_progress(here: Position) -> bool:
            return _breaks(here) < breaks or here.cards_home > position.cards_home

        return only_shuffles(self, position, is_progress)


def _breaks(position: Position) -> int:
    """Cards that lie on anything but a face-up card of the next rank."""
    columns = (position[pile] for pile in COLUMNS)
    return sum(
        RANK[cards[n - 1]] != RANK[cards[n]] + 1 for cards in columns for n in range(1, len(cards))
    )


def _why_no_deal(position: Position) -> Reason | None:
    if not position[STOCK]:
        return Reason.STOCK_EMPTY
    sizes = [len(position[pile]) for pile in COLUMNS]
    return Reason.FILL_COLUMNS_FIRST if 0 in sizes and sum(sizes) >= len(COLUMNS) else None


def _check_liftable(position: Position, source: Pile, size: int) -> None:
    if source not in _EMPTY or not 0 < size <= len(position[source]):
        raise IllegalMoveError(Reason.NO_SUCH_MOVE)
    if source[0] == FOUNDATION:
        raise IllegalMoveError(Reason.STAYS_HOME)
    if is_down(position[source][-size]):
        raise IllegalMoveError(Reason.FACE_DOWN)
    if size > suited_run(position[source]):
        raise IllegalMoveError(Reason.NOT_ONE_SUIT)
