"""Klondike as a person sees it, in the shape that the coach needs. A set of cards is a bit mask.

The talon is the waste and then the stock, as far as that has been seen. The rules are restated here
for speed alone: the coach's plans are replayed in the engine.
"""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.cards import DECK, DOWN
from games.engine.foundations import FOUNDATIONS
from games.engine.klondike import COLUMNS
from games.engine.position import STOCK, WASTE, Cards
from games.solver.klondike.columns import BIT, CLUBS, KINGS, bases_of
from games.solver.klondike.space import stops
from games.solver.sight import Sight

ALL = (1 << len(DECK)) - 1
ACES, ACES_AND_TWOS = 0xF, 0xFF
HOME = len(COLUMNS)


class View(NamedTuple):
    runs: tuple[int, ...]
    """Each column's face-up cards. The lowest bit is the top card."""
    home: int
    talon: bytes
    mark: int
    """How much of the talon is the waste."""
    in_talon: int


Shift = tuple[int, int, int]
"""The card that leads, as a bit; its target, a column or HOME; and the turns of the stock first."""


def mask_of(cards: Cards | bytes) -> int:
    return sum([BIT[card] for card in cards if card < DOWN])


def builders(bases: int) -> int:
    """The cards that could be built on any of these."""
    black, red = (bases | bases >> 3) & CLUBS, (bases >> 1 | bases >> 2) & CLUBS
    return (black * 0b0110 | red * 0b1001) >> 4


def twins(cards: int) -> int:
    """Of the same rank and colour."""
    black = (cards & CLUBS) << 3 | cards >> 3 & CLUBS
    return black | (cards & CLUBS << 1) << 1 | cards >> 1 & CLUBS << 1


def fitting(home: int) -> int:
    return (home << 4 | ACES) & ~home & ALL


def safe(home: int) -> int:
    """The cards that autoplay takes."""
    return fitting(home) & (ACES_AND_TWOS | bases_of(home & twins(home)))


class Table:
    """What stays the same until a card is seen."""

    def __init__(self, sight: Sight, turn: int) -> None:
        position, unseen = sight
        stock = [card - DOWN for card in reversed(position[STOCK]) if card not in unseen]
        talon = bytes((*position[WASTE], *stock))
        self.turn, self.knows_stock = turn, len(stock) == len(position[STOCK])
        self.unseen = sum(BIT[card - DOWN] for card in unseen)
        self.hidden = [sum(card >= DOWN for card in position[pile]) for pile in COLUMNS]
        runs = tuple(mask_of(position[pile]) for pile in COLUMNS)
        home = sum(mask_of(position[pile]) for pile in FOUNDATIONS)
        self.start = View(runs, home, talon, len(position[WASTE]), mask_of(talon))

    def turned_over(self, view: View) -> int:
        """How many cards were face down in the column whose top one turns over, if any does."""
        if 0 not in view.runs:
            return 0
        return max([hidden for run, hidden in zip(view.runs, self.hidden, strict=True) if not run])

    def children(self, view: View) -> Iterator[tuple[Shift, View]]:
        """It leaves out moves with no purpose in sight, but for those of the waste's top card."""
        runs, home, talon, mark, in_talon = view
        fits, wanted, needy = fitting(home), 0, 0
        accepts = [builders(run & -run) if run else KINGS for run in runs]
        for run, hidden, accepted in zip(runs, self.hidden, accepts, strict=True):
            wanted |= accepted
            if run and (hidden or not run & KINGS):
                needy |= 1 << run.bit_length() - 1
            if run & fits:
                needy |= run & builders(run & fits)
        # A spare card is useful if a needy one could be built on it, or on a chain of spare cards.
        returnable = home & ~(home >> 4) & ~ACES_AND_TWOS & ~bases_of(home & twins(home))
        useful, more = 0, bases_of(needy) & (in_talon | returnable)
        while more:
            useful |= more
            more = bases_of(more) & (in_talon | returnable) & ~useful

        def built(card: int, cards: int, left: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
            target = next(n for n, accepted in enumerate(accepts) if accepted & card)
            return target, (*left[:target], left[target] | cards, *left[target + 1 :])

        for source, run in enumerate(runs):
            if (top := run & -run) & fits:
                left = (*runs[:source], run ^ top, *runs[source + 1 :])
                yield (top, HOME, 0), View(left, home | top, talon, mark, in_talon)
            for card in _bits(run & wanted & needy):
                part = run & 2 * card - 1
                target, after = built(card, part, (*runs[:source], run ^ part, *runs[source + 1 :]))
                yield (card, target, 0), View(after, home, talon, mark, in_talon)

        is_choosy = self.turn == 1 and any(self.hidden)
        shown = (
            stops(mark, len(talon), self.turn) if self.knows_stock else ((mark, 0),) * (mark > 0)
        )
        for at, turns in shown:
            if (card := BIT[talon[at - 1]]) & (fits | wanted):
                rest = talon[: at - 1] + talon[at:], at - 1, in_talon ^ card
                if card & fits:
                    yield (card, HOME, turns), View(runs, home | card, *rest)
                is_plain = view is self.start and not turns
                if card & wanted and (card & useful or is_plain or not is_choosy):
                    target, after = built(card, card, runs)
                    yield (card, target, turns), View(after, home, *rest)

        for card in _bits(returnable & wanted & useful):
            target, after = built(card, card, runs)
            yield (card, target, 0), View(after, home ^ card, talon, mark, in_talon)

    def settled(self, view: View) -> View:
        """After autoplay from the columns, as far as the first card that turns over."""
        while True:
            taken = safe(view.home)
            tops = [run & -run & taken for run in view.runs]
            if not (card := max(tops)) or self.turned_over(view):
                return view
            view = View(tuple([run & ~card for run in view.runs]), view.home | card, *view[2:])


def _bits(cards: int) -> Iterator[int]:
    while cards:
        yield (bit := cards & -cards)
        cards ^= bit
