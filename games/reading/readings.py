"""The boards that one text could mean, weighed by one measure: what play would have left."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext

from games.engine.cards import Card, builds_on, run_length
from games.reading.numbered_deals import Origin, origin_of
from games.reading.text import UnreadableError

Columns = list[list[Card]]

DEEPEST_DEALT = 7
"""A card that lies deeper in its column than this was put there, so it builds on the one under."""
_DECISIVE = 5
"""A point of weight is a coincidence of about 1 in 30."""
_IMPOSSIBLE = -100


class UpsideDownError(UnreadableError):
    pass


@dataclass(frozen=True)
class Reading:
    lines: str
    """What the text's lines are taken for: "columns" or "rows"."""
    columns: Columns
    is_turned: bool = False
    is_filled_in: bool = False
    """The text does not say where each card stands, so short rows were filled from the left."""

    @property
    def way(self) -> str:
        return self.lines + "-turned" * self.is_turned

    @cached_property
    def turned(self) -> "Reading":
        columns = [cards[::-1] for cards in self.columns]
        return replace(self, columns=columns, is_turned=not self.is_turned)

    @cached_property
    def origin(self) -> Origin:
        return origin_of(self.columns)

    @cached_property
    def can_arise(self) -> bool:
        def bases(cards: list[Card], depth: int) -> Iterator[Card]:
            """A card that was filled in may belong to any column."""
            piles = self.columns if self.is_filled_in else [cards]
            return (pile[depth - 1] for pile in piles if len(pile) >= depth)

        return all(
            any(builds_on(cards[depth], base) for base in bases(cards, depth))
            for cards in self.columns
            for depth in range(DEEPEST_DEALT, len(cards))
        )

    @property
    def has_lost_gaps(self) -> bool:
        """Filling in has put some card where no play could have."""
        return self.is_filled_in and not (
            self.origin.is_played and replace(self, is_filled_in=False).can_arise
        )

    @cached_property
    def weight(self) -> int:
        """The cards that lie as a numbered hand dealt them, and those built into runs."""
        built = sum(run_length(tuple(cards)) - 1 for cards in self.columns if cards)
        return self.origin.unmoved + built + _IMPOSSIBLE * (not self.can_arise)

    def outweighs(self, other: "Reading") -> bool:
        return self.weight >= other.weight + _DECISIVE


@dataclass(frozen=True)
class Readings:
    upright: list[Reading]
    written: Reading | None
    """The one that docs/solver.md gives such a text, if it gives one."""
    doubt: UnreadableError
    """Why the text is not taken as written, unless it is upside down."""

    @cached_property
    def by_way(self) -> dict[str, Reading]:
        """The likeliest first. Turning over needs more than a coincidence or two to come first."""
        every = [*self.upright, *(one.turned for one in self.upright)]
        every.sort(key=lambda one: 2 * one.is_turned - one.weight - 2 * (one is self.written))
        return {one.way: one for one in every}

    @property
    def likeliest(self) -> Reading:
        return next(iter(self.by_way.values()))

    def to_offer(self) -> Reading:
        """The board to show first to a person. One that is surely wrong is refused instead."""
        best, written = self.likeliest, self.written
        if not best.has_lost_gaps:
            return best
        if written and not best.outweighs(written):
            return written
        raise self.doubt

    @property
    def certain(self) -> Reading | None:
        """The reading that needs no question: the cards rule out every other."""
        best = self.likeliest
        rivals = (one for one in self.by_way.values() if one.columns != best.columns)
        is_as_written = best is self.written or not (self.written or best.is_turned)
        is_placed = not best.is_filled_in or best.origin.is_whole_deal
        return best if is_as_written and is_placed and all(map(best.outweighs, rivals)) else None

    @property
    def undisputed(self) -> Reading | None:
        """The documented reading, unless the cards say that another was meant."""
        reading = self.certain or self.written
        rivals = self.by_way.values()
        return reading if reading and not any(one.outweighs(reading) for one in rivals) else None

    def unasked(self) -> Reading:
        """For a program, which cannot be asked: as written, unless the cards say otherwise."""
        if self.undisputed:
            return self.undisputed
        if self.written and self.likeliest is self.written.turned:
            raise UpsideDownError(
                gettext(
                    "The columns seem to begin with their uncovered cards. Begin each with its "
                    "most deeply buried card."
                )
            )
        raise self.doubt
