"""An easier Yukon, whose positions are only the sets of cards that have moved and gone home.

It forgets which of its two bases a card is built on. Only the `strict` cards keep the other rules.
Any other card may share a base, and holds no base back from going home. So its move can do no
harm, and is made at once, which leaves few positions. What is lost here is lost in the real game,
with or without autoplay.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from games.engine.cards import DECK
from games.solver.search import Budget, Verdict
from games.solver.yukon.tables import BASES, BUILDERS, HIDDEN, KINGS, is_placed

MOST_POSITIONS = 100_000
"""In one search, which bounds the memory."""
_FLOOR = len(DECK)
"""The floors of the columns are numbered from here, as cards on which Kings build."""
ALL, _ACES, _FLOORS = (1 << _FLOOR) - 1, 0b1111, 0b1111111 << _FLOOR
_BASES = [bases or _FLOORS for bases in BASES]
_BUILDERS = [sum(1 << card for card in cards) for cards in (*BUILDERS, *[KINGS] * 7)]
_RIVALS = [_BUILDERS[bases.bit_length() - 1] for bases in _BASES]
"""The cards that want the same bases as each, with itself."""

Deed = tuple[int, bool]
"""A card, and whether it goes home rather than on a base."""


class Sets(NamedTuple):
    moved: int
    """Built on a base, or home."""
    home: int
    bases: int
    """What has no loose card on it, and so can be built on."""


def _cards(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards.bit_length() - 1)
        cards ^= 1 << card


class EasierGame:
    def __init__(self, columns: Sequence[bytes], home: int) -> None:
        self._under, self._over = dict[int, int](), dict[int, int]()
        self._face_up = self._to_move = 0
        for last, column in enumerate(columns, _FLOOR):
            for at, card in enumerate(column):
                face = card % HIDDEN
                self._face_up |= (card < HIDDEN) << face
                if not is_placed(column, at):
                    self._under[face], self._over[last] = last, face
                    self._to_move |= (at > 0) << face
                last = face
        present = sum(1 << card % HIDDEN for column in columns for card in column)
        self._loose = sum(1 << card for card in self._under)
        covered = sum(1 << card for card in self._over)
        self.start = Sets(present & ~self._loose | home, home, (present | _FLOORS) & ~covered)

    def solve(self, strict: int, budget: Budget) -> tuple[Verdict, list[Deed]]:
        seen, most = set[Sets](), min(budget.positions, MOST_POSITIONS)
        frontier = [(0, 0, self.start, list[Deed](), list[Deed]())]
        while frontier:
            *_, sets, earlier, latest = heappop(frontier)
            sets = self._settled(sets, strict, latest)
            if not (left := self._to_move & ~sets.moved):
                return Verdict.WINNABLE, earlier + latest
            if sets in seen:
                continue
            seen.add(sets)
            budget.examined += 1
            if len(seen) > most or (len(seen) % 32 == 1 and budget.is_spent):
                return Verdict.UNKNOWN, []
            deeds = earlier + latest
            for deed in self._choices(sets, strict):
                after = self._after(sets, deed, strict)
                if after not in seen and not self._afloat(after, strict):
                    heappush(frontier, (left.bit_count(), -len(seen), after, deeds, [deed]))
        return Verdict.LOST, []

    def rehearse(self, deeds: Sequence[Deed], strict: int) -> tuple[list[Deed], int]:
        """Does them with every card strict, each as soon as it can be done.

        Returns them in that order. If they stall, it also returns more cards to be strict with.
        """
        sets, left, done = self.start, list(deeds), list[Deed]()
        while self._to_move & ~sets.moved:
            choices = set(self._choices(sets, ALL))
            for deed in filter(choices.__contains__, left):
                if not self._afloat(after := self._after(sets, deed, ALL), ALL):
                    break
            else:
                return done, self._at_fault(sets, left, choices, strict)
            sets = after
            left.remove(deed)
            done.append(deed)
        return done, 0

    def _at_fault(self, sets: Sets, left: list[Deed], choices: set[Deed], strict: int) -> int:
        deed = card, goes_home = next(one for one in left if one[1] or not sets.moved >> one[0] & 1)
        suspects = [_BUILDERS[card] if goes_home else _RIVALS[card]]
        if deed in choices:
            suspects += [_RIVALS[one] for one in self._afloat(self._after(sets, deed, ALL), ALL)]
        return next(cards for cards in (*suspects, *reversed(_RIVALS)) if cards & ~strict)

    def _settled(self, sets: Sets, strict: int, deeds: list[Deed]) -> Sets:
        """After every harmless deed. They are added to the list."""
        before = None
        while sets is not before:
            before = sets
            for card in self._due_home(sets):
                if not _BUILDERS[card] & strict & ~sets.home:
                    deeds.append((card, True))
                    sets = self._after(sets, deeds[-1], strict)
            for card in _cards(self._movable(sets) & ~strict):
                if (bases := _BASES[card] & sets.bases) and bases & ~self._load(card, sets.moved):
                    deeds.append((card, False))
                    sets = self._after(sets, deeds[-1], strict)
        return sets

    def _choices(self, sets: Sets, strict: int) -> Iterator[Deed]:
        built = sets.moved & ~sets.home

        def has_room(card: int) -> bool:
            return (_BASES[card] & sets.bases).bit_count() > (_RIVALS[card] & built).bit_count()

        for card in self._due_home(sets):
            if not BUILDERS[card] or has_room(BUILDERS[card][0]):
                yield card, True
        for card in _cards(self._movable(sets) & strict):
            if has_room(card):
                yield card, False

    def _due_home(self, sets: Sets) -> Iterator[int]:
        return _cards((sets.home << 4 | _ACES) & ~sets.home & sets.bases & ALL)

    def _movable(self, sets: Sets) -> int:
        return self._loose & ~sets.moved & (self._face_up | sets.bases)

    def _after(self, sets: Sets, deed: Deed, strict: int) -> Sets:
        (moved, home, bases), (card, goes_home) = sets, deed
        if not moved >> card & 1:
            bases |= 1 << self._under[card]
        if goes_home:
            home |= 1 << card
            if _BUILDERS[card] & strict:
                bases &= ~(1 << card)
        return Sets(moved | 1 << card, home, bases)

    def _load(self, card: int, moved: int) -> int:
        """The card and the loose ones that it takes along."""
        load, over = 1 << card, self._over
        while card in over and not moved >> (card := over[card]) & 1:
            load |= 1 << card
        return load

    def _afloat(self, sets: Sets, strict: int) -> list[int]:
        """The strict cards that could only be built on each other's loads, in a ring."""
        moved, home, bases = sets
        loads = {card: self._load(card, moved) for card in _cards(moved & ~home & strict)}
        afloat, before = list(loads), 0
        while len(afloat) != before:
            before, standing = len(afloat), bases & ~sum(map(loads.__getitem__, afloat))
            afloat = [card for card in afloat if not _BASES[card] & standing]
        return afloat
