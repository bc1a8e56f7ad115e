"""What a person can know of a position: all but the cards that have never been face up."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from games.engine.cards import DOWN, Card
from games.engine.play import Play
from games.engine.position import Position


class Sight(NamedTuple):
    position: Position
    """Its unseen cards lie in sorted order, so that their places tell nothing."""
    unseen: frozenset[Card]
    """As they lie, face down."""

    @classmethod
    def of(cls, position: Position, unseen: frozenset[Card]) -> "Sight":
        return cls(_refilled(position, unseen, sorted(unseen)), unseen)

    @classmethod
    def after(cls, positions: Sequence[Position]) -> "Sight":
        """Of the last of these, for somebody who remembers the others."""
        unseen = face_down(positions[-1])
        for position in positions:
            unseen = still_unseen(unseen, position)
        return cls.of(positions[-1], unseen)

    def imagined(self, chance: Random) -> Position:
        """One of the ways in which the unseen cards might lie."""
        cards = chance.sample(sorted(self.unseen), len(self.unseen))
        return _refilled(self.position, self.unseen, cards)


def positions_of(play: Play) -> tuple[Position, ...]:
    return (*play.earlier_positions(), play.position)


def face_down(position: Position) -> frozenset[Card]:
    return frozenset(card for cards in position.piles.values() for card in cards if card >= DOWN)


def still_unseen(unseen: frozenset[Card], position: Position) -> frozenset[Card]:
    return unseen and unseen.intersection(sum(position.piles.values(), ()))


def _refilled(position: Position, unseen: frozenset[Card], cards: Iterable[Card]) -> Position:
    supply = iter(cards)
    piles = {
        pile: tuple([next(supply) if card in unseen else card for card in position[pile]])
        for pile in sorted(position.piles)
    }
    return Position({**position.piles, **piles}, position.passes)
