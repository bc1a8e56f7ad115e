"""Plays Klondike by the usual rules of thumb, with no plan and no memory of the stock.

The rules are restated here for speed alone: a test replays its games in the engine.
"""

from collections.abc import Iterator
from random import Random

from games.engine.cards import DECK, DOWN, IS_RED, KING, RANK, SUIT, Card, builds_on
from games.engine.foundations import FOUNDATIONS
from games.engine.klondike import COLUMNS, Klondike
from games.engine.position import STOCK, TURN, WASTE, Move, Position

# How much each kind of move appeals. Turning the stock is worth 0.
UNCOVER, FOR_EACH_BENEATH = 40, 3
MAKE_ROOM_FOR_A_KING, EMPTY_A_COLUMN = 30, 5
BUILD, BUILD_A_WANTED_BASE = 12, 35
GO_HOME, FOR_EACH_RANK_EARLY = 25, -5
PART_A_RUN = 8
WHIM = 25
"""Each appeal is off by up to this much either way, so a weak move is often passed over."""
IDLE_PASSES = 3
"""Passes through the stock without a move, after which it takes any move, and then gives up."""

# Columns are 0 to 6.
FROM_WASTE = HOME = len(COLUMNS)
Option = tuple[int, int, int, int]
"""Appeal, source, target and size."""
_ACCEPTS = [{card for card in DECK if builds_on(card, base)} for base in DECK]
_KINGS = {card for card in DECK if RANK[card] == KING}


def play(rules: Klondike, deal: Position, chance: Random) -> tuple[list[Move], bool]:
    """The moves of one try, and whether they win."""
    table, line, idle = _Table(rules, deal), [], 0
    in_columns = list(table.column_options())
    while not table.is_won:
        best, choice = (0.0 if idle < IDLE_PASSES else -1000.0), None
        for option in (*in_columns, *table.waste_options()):
            if (appeal := option[0] + WHIM * (2 * chance.random() - 1)) > best:
                best, choice = appeal, option
        if choice:
            line += table.move(*choice[1:])
        elif idle > IDLE_PASSES:
            return line, False
        else:
            idle += not table.stock
            if not table.turn():
                continue
            line.append(TURN)
        if table.autoplay() or choice:
            in_columns, idle = list(table.column_options()), 0
    return line, True


class _Table:
    """The options read only `runs`, `home`, the top of the waste and how many cards lie hidden."""

    def __init__(self, rules: Klondike, deal: Position) -> None:
        self.cards_turned = rules.turn
        self.runs = [[card for card in deal[pile] if card < DOWN] for pile in COLUMNS]
        self.face_down = [[card - DOWN for card in deal[pile] if card >= DOWN] for pile in COLUMNS]
        self.stock = [card - DOWN for card in deal[STOCK]]
        self.waste = list(deal[WASTE])
        self.home = [len(deal[pile]) for pile in FOUNDATIONS]

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or any(self.face_down))

    def column_options(self) -> Iterator[Option]:
        for source, run in enumerate(self.runs):
            if not run:
                continue
            beneath = len(self.face_down[source])
            uncovering = UNCOVER + FOR_EACH_BENEATH * beneath
            if self._fits_home(run[-1]):
                uncovers = beneath and len(run) == 1
                yield uncovering if uncovers else self._home_appeal(run[-1]), source, HOME, 1
            if beneath or RANK[run[0]] != KING:
                for target in self._places(run[0]):
                    yield uncovering if beneath else self._room_appeal(), source, target, len(run)
            for size in range(1, len(run)):
                if self._fits_home(run[-size - 1]):
                    for target in self._places(run[-size]):
                        yield PART_A_RUN, source, target, size

    def waste_options(self) -> Iterator[Option]:
        if self.waste:
            card = self.waste[-1]
            if self._fits_home(card):
                yield self._home_appeal(card), FROM_WASTE, HOME, 1
            for target in self._places(card):
                is_wanted = any(run[0] in _ACCEPTS[card] for run in self.runs if run)
                yield BUILD_A_WANTED_BASE if is_wanted else BUILD, FROM_WASTE, target, 1

    def _places(self, card: Card) -> list[int]:
        """One empty column stands for them all."""
        if card in _KINGS:
            return [self.runs.index([])] if [] in self.runs else []
        return [index for index, run in enumerate(self.runs) if run and card in _ACCEPTS[run[-1]]]

    def _fits_home(self, card: Card) -> bool:
        return self.home[SUIT[card]] + 1 == RANK[card]

    def _ranks_early(self, card: Card) -> int:
        """0 once nothing could need to be built on the card, which is when autoplay takes it."""
        clubs, diamonds, hearts, spades = self.home
        others = min(clubs, spades) if IS_RED[card] else min(diamonds, hearts)
        return max(0, RANK[card] - max(2, others + 1))

    def _home_appeal(self, card: Card) -> int:
        return GO_HOME + FOR_EACH_RANK_EARLY * self._ranks_early(card)

    def _room_appeal(self) -> int:
        columns = zip(self.runs, self.face_down, strict=True)
        king_waits = any(beneath and run[0] in _KINGS for run, beneath in columns)
        return MAKE_ROOM_FOR_A_KING if king_waits else EMPTY_A_COLUMN

    def move(self, source: int, target: int, size: int) -> list[Move]:
        """A run is parted only to send home the card beneath, so that follows at once."""
        pile = self.waste if source == FROM_WASTE else self.runs[source]
        name = WASTE if source == FROM_WASTE else COLUMNS[source]
        cards, parts = pile[-size:], source != FROM_WASTE and size < len(pile)
        self._lift(source, size)
        if target == HOME:
            self.home[SUIT[cards[0]]] += 1
            return [Move(name, FOUNDATIONS[SUIT[cards[0]]])]
        self.runs[target] += cards
        moves = [Move(name, COLUMNS[target], size)]
        if parts:
            freed = pile[-1]
            self.autoplay()
            if self._fits_home(freed) and not self.is_won:
                moves += self.move(source, HOME, 1)
        return moves

    def _lift(self, source: int, size: int) -> None:
        pile = self.waste if source == FROM_WASTE else self.runs[source]
        del pile[-size:]
        if not pile and source != FROM_WASTE and self.face_down[source]:
            pile.append(self.face_down[source].pop())

    def turn(self) -> bool:
        """False if there is nothing to turn."""
        if self.stock:
            self.waste += reversed(self.stock[-self.cards_turned :])
            del self.stock[-self.cards_turned :]
        else:
            self.stock, self.waste = self.waste[::-1], []
        return bool(self.stock or self.waste)

    def autoplay(self) -> bool:
        """Whether it took anything."""
        piles = [*self.runs, self.waste] if self.cards_turned == 1 else self.runs
        for source, pile in enumerate(piles):
            if pile and self._fits_home(pile[-1]) and not self._ranks_early(pile[-1]):
                self.home[SUIT[pile[-1]]] += 1
                self._lift(source, 1)
                self.autoplay()
                return True
        return False
