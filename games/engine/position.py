"""Where the cards lie, and the moves between piles. Neither knows any game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import DOWN, Card

Pile = str
"""A pile's name: t1... for columns, c1... for free cells, f1... for foundations,
p1... for places of one card, stock or waste. Its first letter is its kind."""
Cards = tuple[Card, ...]

COLUMN, CELL, FOUNDATION, PLACE = "t", "c", "f", "p"
STOCK, WASTE = "stock", "waste"


def pile_names(kind: str, count: int) -> tuple[Pile, ...]:
    return tuple(f"{kind}{number}" for number in range(1, count + 1))


class Move(NamedTuple):
    """The last `size` cards of one pile, played on another. The rules say what comes of that."""

    source: Pile
    target: Pile
    size: int = 1


TURN = Move(STOCK, STOCK)
"""A tap on the stock, whatever that does in the game."""


@dataclass(frozen=True, slots=True)
class Position:
    piles: Mapping[Pile, Cards]
    """Every pile of the game, each with its buried card first."""
    passes: int = 0
    """How often the waste has gone back to the stock, in a game that limits that."""

    def __getitem__(self, pile: Pile) -> Cards:
        return self.piles[pile]

    def __hash__(self) -> int:
        return hash(frozenset(self.piles.items()))

    def moved(self, move: Move) -> "Position":
        """A face-down card that the move uncovers turns over."""
        source, target, size = move
        piles = dict(self.piles)
        piles[target] += piles[source][-size:]
        rest = piles[source][:-size]
        piles[source] = (*rest[:-1], rest[-1] - DOWN) if rest and rest[-1] >= DOWN else rest
        return Position(piles, self.passes)

    def find(self, card: Card) -> tuple[Pile, int]:
        """The card's pile, and how many cards it and those on it make."""
        for pile, cards in self.piles.items():
            if card in cards:
                return pile, len(cards) - cards.index(card)
        raise LookupError(card)

    def as_it_lies(self, card: Card) -> Card:
        """The face-up card, or the same one face down if that is how it lies."""
        return card if any(card in cards for cards in self.piles.values()) else card + DOWN

    def lead_card(self, move: Move) -> Card:
        return self.piles[move.source][-move.size]

    @property
    def cards_home(self) -> int:
        return sum(len(cards) for pile, cards in self.piles.items() if pile[0] == FOUNDATION)


def changes_nothing(position: Position, move: Move) -> bool:
    """A whole pile moved to an empty pile of its own kind."""
    source, target, size = move
    return source[0] == target[0] and size == len(position[source]) and not position[target]
