"""The rules of Klondike."""

from collections.abc import Sequence

from games.engine.cards import DECK, DOWN, KING, RANK, Card, builds_on, is_down, run_length
from games.engine.dead_ends import only_shuffles
from games.engine.deals import shuffled
from games.engine.foundations import FOUNDATIONS, aimed_home, all_home, autoplay, fits_home, home_of
from games.engine.position import (
    COLUMN,
    FOUNDATION,
    STOCK,
    TURN,
    WASTE,
    Cards,
    Move,
    Pile,
    Position,
    changes_nothing,
    pile_names,
)
from games.engine.rules import IllegalMoveError, Reason, Rules

COLUMNS = pile_names(COLUMN, 7)
_EMPTY: dict[Pile, Cards] = dict.fromkeys((STOCK, WASTE, *FOUNDATIONS, *COLUMNS), ())
WON = all_home(_EMPTY)


class Klondike(Rules):
    game = "klondike"
    piles = tuple(_EMPTY)
    deck_size = len(DECK)
    pace = 300

    def __init__(self, turn: int, has_autoplay: bool = True) -> None:
        self.turn = turn
        # In turn 3, taking a card from the waste changes which others can be reached.
        sources = (*COLUMNS, WASTE) if turn == 1 else COLUMNS
        self.autoplay_sources = sources if has_autoplay else ()

    @property
    def parameters(self) -> dict[str, int | str]:
        return {"game": self.game, "turn": self.turn}

    def without_autoplay(self) -> "Klondike":
        return Klondike(self.turn, has_autoplay=False)

    def deal(self, hand: int) -> Position:
        cards, piles = iter(shuffled(DECK, hand)), dict(_EMPTY)
        for first in range(1, len(COLUMNS)):
            for pile in reversed(COLUMNS[first:]):
                piles[pile] += (next(cards) + DOWN,)
        for pile in reversed(COLUMNS):
            piles[pile] += (next(cards),)
        piles[STOCK] = tuple(card + DOWN for card in cards)[::-1]
        return Position(piles)

    def legal_moves(self, position: Position) -> list[Move]:
        piles = position.piles
        moves = [TURN] if piles[STOCK] or piles[WASTE] else []
        for source in (WASTE, *FOUNDATIONS, *COLUMNS):
            if not (cards := piles[source]):
                continue
            top, run = cards[-1], run_length(cards) if source[0] == COLUMN else 1
            if source[0] != FOUNDATION and fits_home(position, top):
                moves.append(Move(source, home_of(top)))
            for target in COLUMNS:
                there = piles[target]
                size = (RANK[there[-1]] if there else KING + 1) - RANK[top]
                if 0 < size <= run and (not there or builds_on(cards[-size], there[-1])):
                    moves.append(Move(source, target, size))
        return moves

    def check(self, position: Position, move: Move) -> None:
        source, target, size = move
        if move == TURN:
            if not position[STOCK] and not position[WASTE]:
                raise IllegalMoveError(Reason.STOCK_EMPTY)
            return
        if source == target or target not in _EMPTY or target in (STOCK, WASTE):
            raise IllegalMoveError(Reason.NO_SUCH_MOVE)
        _check_liftable(position, source, size)
        card, there = position.lead_card(move), position[target]
        if target[0] == FOUNDATION:
            if size > 1:
                raise IllegalMoveError(Reason.ONE_CARD_ONLY)
            if target != home_of(card) or not fits_home(position, card):
                raise IllegalMoveError(Reason.FOUNDATION_ORDER)
        elif not _takes(there, card):
            raise IllegalMoveError(Reason.COLUMN_ORDER if there else Reason.KINGS_ONLY)

    def apply(self, position: Position, move: Move) -> Position:
        sources: Sequence[Pile] = self.autoplay_sources
        if move.source[0] == FOUNDATION:  # A card that has just come back is left alone.
            sources = [pile for pile in sources if pile != move.target]
        position = self._turned(position) if move == TURN else position.moved(move)
        position = autoplay(position, sources)
        return position if _out_of_play(position) else WON

    def _turned(self, position: Position) -> Position:
        stock, waste = position[STOCK], position[WASTE]
        if stock:
            drawn = tuple(card - DOWN for card in reversed(stock[-self.turn :]))
            stock, waste = stock[: -self.turn], waste + drawn
        else:
            stock, waste = tuple(card + DOWN for card in reversed(waste)), ()
        return Position({**position.piles, STOCK: stock, WASTE: waste})

    def aim(self, position: Position, move: Move) -> Move:
        return aimed_home(position, move)

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        useful = (move for move in options if not changes_nothing(position, move))
        return min(useful, key=lambda move: move.target[0] != FOUNDATION, default=None)

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        _check_liftable(position, source, size)

    def is_stuck(self, position: Position) -> bool:
        """When no card of a whole pass can be played, and the columns can only be shuffled."""
        reachable = set(self._reachable(position))
        home, out_of_play = position.cards_home, _out_of_play(position)

        def is_progress(here: Position) -> bool:
            if here.cards_home > home or _out_of_play(here) < out_of_play:
                return True
            return any(
                fits_home(here, card) or any(_takes(here[pile], card) for pile in COLUMNS)
                for card in reachable
            )

        return position != WON and only_shuffles(self, position, is_progress)

    def is_futile(self, position: Position, idle_turns: int) -> bool:
        """After a whole pass for nothing, when no face-down card could be turned over even if a
        card that can be built on stayed so for good."""
        talon = {card % DOWN for card in position[STOCK] + position[WASTE]}
        if talon and (idle_turns - 1) * self.turn < len(talon):
            return False
        columns = [position[pile] for pile in COLUMNS]
        bases, has_gap = {cards[-1] for cards in columns if cards}, not all(columns)
        home = {card for pile in FOUNDATIONS for card in position[pile]}
        homed, reach = set(home), set(self._reachable(position))

        def builds(card: Card) -> bool:
            return has_gap if RANK[card] == KING else any(builds_on(card, one) for one in bases)

        before = None
        while before != (before := (len(bases), len(homed), len(reach), has_gap)):
            homed |= {card for card in bases | reach if card < 4 or card - 4 in homed}
            returning = {card for card in home if card + 4 not in home or card + 4 in bases}
            bases |= set(filter(builds, reach | returning))
            if reach & (bases | homed):
                reach = talon
            for cards in columns:
                for at, card in enumerate(cards):
                    if not is_down(card) and (card in homed or builds(card)):
                        if at and is_down(cards[at - 1]):
                            return False
                        bases.update(cards[:at][-1:])
                        has_gap = has_gap or not at
        return _out_of_play(position) > len(talon & (bases | homed))

    def _reachable(self, position: Position) -> Cards:
        """The cards that come to the top of the waste in the rest of this pass and in the next."""
        waste = position[WASTE]
        cards = waste + tuple(card - DOWN for card in reversed(position[STOCK]))
        this_pass = cards[len(waste) - 1 :: self.turn] if waste else ()
        return this_pass + cards[self.turn - 1 :: self.turn] + cards[-1:]


def _takes(column: Cards, card: Card) -> bool:
    return builds_on(card, column[-1]) if column else RANK[card] == KING


def _out_of_play(position: Position) -> int:
    """Cards in the stock, in the waste, or face down."""
    piles = position.piles
    hidden = sum(card >= DOWN for pile in COLUMNS for card in piles[pile])
    return len(piles[STOCK]) + len(piles[WASTE]) + hidden


def _check_liftable(position: Position, source: Pile, size: int) -> None:
    if source not in _EMPTY or not 0 < size <= len(position[source]):
        raise IllegalMoveError(Reason.NO_SUCH_MOVE)
    if is_down(position[source][-size]):
        raise IllegalMoveError(Reason.FACE_DOWN)
    if size > 1 and source[0] != COLUMN:
        raise IllegalMoveError(Reason.TOP_CARD_ONLY)
