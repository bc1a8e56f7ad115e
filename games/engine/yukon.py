"""The rules of Yukon."""

from collections.abc import Sequence
from itertools import pairwise

from games.engine.cards import DOWN, KING, RANK, Card, builds_on, is_down
from games.engine.dead_ends import only_shuffles
from games.engine.foundations import FOUNDATIONS, aimed_home, all_home, autoplay, fits_home, home_of
from games.engine.packing import pack_move
from games.engine.position import (
    COLUMN,
    FOUNDATION,
    Cards,
    Move,
    Pile,
    Position,
    changes_nothing,
    pile_names,
)
from games.engine.rules import IllegalMoveError, OneDeck, Reason

COLUMNS = pile_names(COLUMN, 7)
OPEN_ROWS = 4
"""Dealt face up to every column but the first, before the last card of each."""
_EMPTY: dict[Pile, Cards] = dict.fromkeys((*FOUNDATIONS, *COLUMNS), ())
WON = all_home(_EMPTY)


class Yukon(OneDeck):
    game = "yukon"
    piles = tuple(_EMPTY)
    pace = 300

    def __init__(self, has_autoplay: bool = True) -> None:
        self.autoplay_sources = COLUMNS if has_autoplay else ()

    def without_autoplay(self) -> "Yukon":
        return Yukon(has_autoplay=False)

    def lay_out(self, cards: Sequence[Card]) -> Position:
        supply, piles = iter(cards), dict(_EMPTY)
        rows = [*((first, DOWN) for first in range(1, len(COLUMNS))), *[(1, 0)] * OPEN_ROWS, (0, 0)]
        for first, way in rows:
            for pile in COLUMNS[first:]:
                piles[pile] += (next(supply) + way,)
        return Position(piles)

    def legal_moves(self, position: Position) -> list[Move]:
        piles, moves = position.piles, []
        for source in COLUMNS:
            cards = piles[source]
            if cards and fits_home(position, cards[-1]):
                moves.append(Move(source, home_of(cards[-1])))
            for size, card in enumerate(reversed(cards), 1):
                targets = (one for one in COLUMNS if one != source and _takes(piles[one], card))
                moves += [Move(source, target, size) for target in targets]
        return moves

    def check(self, position: Position, move: Move) -> None:
        source, target, size = move
        if source == target or target not in _EMPTY:
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        self.check_tap(position, source, size)
        card, there = position.lead_card(move), position[target]
        if target[0] == FOUNDATION:
            if size > 1:
                raise IllegalMoveError(Reason.ONE_CARD_ONLY)
            if target != home_of(card) or not fits_home(position, card):
                raise IllegalMoveError(Reason.FOUNDATION_ORDER)
        elif not _takes(there, card):
            raise IllegalMoveError(Reason.COLUMN_ORDER if there else Reason.KINGS_ONLY)

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        if not 0 < size <= len(position.piles.get(source, ())):
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        if source[0] == FOUNDATION:
            raise IllegalMoveError(Reason.STAYS_HOME)
        if is_down(position[source][-size]):
            raise IllegalMoveError(Reason.FACE_DOWN)

    def apply(self, position: Position, move: Move) -> Position:
        position = autoplay(position.moved(move), self.autoplay_sources)
        return WON if all(_is_sorted(position[pile]) for pile in COLUMNS) else position

    def aim(self, position: Position, move: Move) -> Move:
        return aimed_home(position, move)

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        return next((move for move in options if not changes_nothing(position, move)), None)

    def move_code(self, position: Position, move: Move) -> str:
        """With its count, if the column has two cards that fit, such as both black Eights."""
        if sum(other[:2] == move[:2] for other in self.legal_moves(position)) == 1:
            return ""
        packed = pack_move(move)
        return f"{packed[:2]}v{packed[2]}"

    def is_stuck(self, position: Position) -> bool:
        """When no shuffling of the columns turns a card over or sends one home."""
        work = _work_left(position)
        return position != WON and only_shuffles(self, position, lambda p: _work_left(p) < work)


def _takes(column: Cards, card: Card) -> bool:
    return builds_on(card, column[-1]) if column else RANK[card] == KING


def _is_sorted(column: Cards) -> bool:
    """A face-down card ranks below all others, so a column with one is not."""
    return all(RANK[under] >= RANK[card] for under, card in pairwise(column))


def _work_left(position: Position) -> int:
    return sum(1 + is_down(card) for pile in COLUMNS for card in position[pile])
