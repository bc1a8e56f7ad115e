"""The rules of FreeCell."""

from collections.abc import Sequence
from itertools import pairwise

from games.engine.cards import DECK, KING, RANK, builds_on, run_length
from games.engine.dead_ends import only_shuffles
from games.engine.deals import LAST_HAND, shuffled
from games.engine.foundations import FOUNDATIONS, aimed_home, all_home, autoplay, fits_home, home_of
from games.engine.position import (
    CELL,
    COLUMN,
    FOUNDATION,
    Move,
    Pile,
    Position,
    changes_nothing,
    pile_names,
)
from games.engine.rules import IllegalMoveError, Reason, Rules

CELLS = pile_names(CELL, 4)
COLUMNS = pile_names(COLUMN, 8)
_EMPTY = dict.fromkeys(CELLS + FOUNDATIONS + COLUMNS, ())
WON = all_home(_EMPTY)
"""With all four cells."""


def run_limit(empty_cells: int, empty_columns: int) -> int:
    """The longest run that single moves through those cells and columns could carry.

    >>> run_limit(2, 1)
    6
    """
    return (empty_cells + 1) << empty_columns


class FreeCell(Rules):
    game = "freecell"
    piles = tuple(_EMPTY)
    deck_size = len(DECK)
    pace = 300
    lost_hands = frozenset({11982})
    """With any number of cells. The catalogues know of more that are lost with fewer."""

    def __init__(self, has_autoplay: bool = True, cells: int = len(CELLS)) -> None:
        self.cells = CELLS[:cells]
        self.sources = self.cells + COLUMNS
        self.autoplay_sources = self.sources if has_autoplay else ()
        self.piles = self.cells + FOUNDATIONS + COLUMNS
        self.won = all_home(dict.fromkeys(self.piles, ()))

    @property
    def parameters(self) -> dict[str, int | str]:
        return {"game": self.game, "cells": len(self.cells)}

    def without_autoplay(self) -> "FreeCell":
        return FreeCell(has_autoplay=False, cells=len(self.cells))

    def deal(self, hand: int, last: int = LAST_HAND) -> Position:
        """The solver raises `last` to LAST_PRO_HAND."""
        cards = tuple(shuffled(DECK, hand, last))
        columns = {pile: cards[index :: len(COLUMNS)] for index, pile in enumerate(COLUMNS)}
        return Position(dict.fromkeys(self.piles, ()) | columns)

    def cards_per_move(self, position: Position) -> int:
        return run_limit(len(_empty(position, self.cells)), len(_empty(position, COLUMNS)))

    def legal_moves(self, position: Position) -> list[Move]:
        piles = position.piles
        empty_cells, empty_columns = _empty(position, self.cells), _empty(position, COLUMNS)
        limit = run_limit(len(empty_cells), len(empty_columns))
        bases = [(pile, piles[pile][-1]) for pile in COLUMNS if piles[pile]]
        moves = []
        for source in self.sources:
            cards = piles[source]
            if not cards:
                continue
            top, run = cards[-1], min(run_length(cards), limit)
            if fits_home(position, top):
                moves.append(Move(source, home_of(top)))
            for target, base in bases:
                size = RANK[base] - RANK[top]
                if 0 < size <= run and builds_on(cards[-size], base):
                    moves.append(Move(source, target, size))
            moves += [Move(source, target) for target in empty_cells]
            for target in empty_columns:
                moves += [Move(source, target, size + 1) for size in range(min(run, limit // 2))]
        return moves

    def check(self, position: Position, move: Move) -> None:
        source, target, size = move
        if source == target or target not in position.piles:
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        _check_liftable(position, source, size)
        card, there = position.lead_card(move), position[target]
        if target[0] == COLUMN:
            limit = self.cards_per_move(position) if size > 1 else 2  # One card always has room.
            if not there and size > limit // 2:
                raise IllegalMoveError(Reason.RUN_TOO_LONG_FOR_EMPTY, limit // 2)
            if there and not builds_on(card, there[-1]):
                raise IllegalMoveError(Reason.COLUMN_ORDER)
            if size > limit:
                raise IllegalMoveError(Reason.RUN_TOO_LONG, limit)
        elif size > 1:
            raise IllegalMoveError(Reason.ONE_CARD_ONLY)
        elif target[0] == CELL:
            if there:
                raise IllegalMoveError(Reason.CELL_TAKEN)
        elif target != home_of(card) or not fits_home(position, card):
            raise IllegalMoveError(Reason.FOUNDATION_ORDER)

    def apply(self, position: Position, move: Move) -> Position:
        position = autoplay(position.moved(move), self.autoplay_sources)
        return self.won if finishes_itself(position) else position

    def aim(self, position: Position, move: Move) -> Move:
        return aimed_home(position, move)

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        def cost(move: Move) -> tuple[int, int]:
            there = position[move.target]
            if move.target[0] == FOUNDATION:
                return 0, 0
            if there:  # Of two cards to build on, take the one that hides no low card.
                return 1, -min(RANK[card] for card in there)
            if move.target[0] == CELL:
                return 3, 0
            # An empty column is worth more than a cell, but a King would never leave the cell.
            return (2 if RANK[position.lead_card(move)] == KING else 4), 0

        useful = [move for move in options if not changes_nothing(position, move)]
        return min(useful, key=cost, default=None)

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        _check_liftable(position, source, size)
        for target in sorted(COLUMNS, key=lambda pile: not position[pile]):
            move = Move(source, target, size)
            try:
                if not changes_nothing(position, move):
                    self.check(position, move)
            except IllegalMoveError as refusal:
                if refusal.limit:
                    raise

    def is_stuck(self, position: Position) -> bool:
        """Also true when cards can only hop between twin bases, such as the two red Nines."""
        if position == self.won or _empty(position, self.sources):
            return False
        breaks = _breaks(position)

        def is_progress(here: Position) -> bool:
            return (
                bool(_empty(here, self.sources))
                or here.cards_home > position.cards_home
                or _breaks(here) < breaks
            )

        return only_shuffles(self, position, is_progress)


def _breaks(position: Position) -> int:
    pairs = (pair for pile in COLUMNS for pair in pairwise(position[pile]))
    return sum(not builds_on(over, under) for under, over in pairs)


def finishes_itself(position: Position) -> bool:
    """When no card lies on a lower one, the lowest card in play is always free to go home."""
    for pile in COLUMNS:
        for under, over in pairwise(position.piles[pile]):
            if RANK[under] < RANK[over]:
                return False
    return True


def _empty(position: Position, names: Sequence[Pile]) -> list[Pile]:
    piles = position.piles
    return [pile for pile in names if not piles[pile]]


def _check_liftable(position: Position, source: Pile, size: int) -> None:
    if source not in position.piles or not 0 < size <= len(position[source]):
        raise IllegalMoveError(Reason.NO_SUCH_MOVE)
    if source[0] == FOUNDATION:
        raise IllegalMoveError(Reason.STAYS_HOME)
    if size > 1 and size > run_length(position[source]):
        raise IllegalMoveError(Reason.NOT_A_RUN)
