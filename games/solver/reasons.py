"""Why a move is good, worked out from the moves that follow it. Its twin is in games/client/solver.

A reason is a function of what lies `Ahead`. It returns whether it holds, or the cards of which it
does; the first of them is named. games/text/hints.py has the words.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from games.engine.cards import DECK, DOWN, KING, RANK, Card
from games.engine.position import CELL, COLUMN, FOUNDATION, TURN, Cards, Move, Position
from games.engine.rules import Rules
from games.solver.sight import still_unseen

HORIZON = 12
"""Moves to look ahead, not counting turns of the stock."""
SOON = 4
"""The same, for a card that lands where this move has made a place."""
VAGUE = "prepares"
"""The kind of reason that is given when no other holds."""


class Why(NamedTuple):
    kind: str
    card: Card | None = None


class Step(NamedTuple):
    move: Move
    before: Position
    after: Position
    reveals: bool
    """Whether it shows a card for the first time. What follows from that is not to be told."""

    @property
    def card(self) -> Card:
        return self.before.lead_card(self.move)

    @property
    def base(self) -> Cards:
        """The card that it lands on, if any."""
        return self.before[self.move.target][-1:]

    @property
    def beneath(self) -> Cards:
        """The cards that it leaves in its pile, the nearest first."""
        return self.before[self.move.source][: -self.move.size][::-1]

    @property
    def sent_home(self) -> list[Card]:
        if self.reveals:
            return [self.card] if self.move.target[0] == FOUNDATION else []
        homes = (pile for pile in self.before.piles if pile[0] == FOUNDATION)
        return sorted(card for pile in homes for card in self.after[pile][len(self.before[pile]) :])


class Ahead(NamedTuple):
    rules: Rules
    first: Step
    later: list[Step]
    """They end where a card is seen for the first time, so a reason never rests on one."""

    @property
    def shifts(self) -> list[Step]:
        """The later steps, without the turns of the stock."""
        return [step for step in self.later if step.move != TURN]

    @property
    def is_shift(self) -> bool:
        return self.first.move != TURN


Reason = Callable[[Ahead], bool | list[Card]]


def why(
    rules: Rules,
    reasons: Mapping[str, Reason],
    position: Position,
    unseen: frozenset[Card],
    line: Iterable[Move],
) -> Why:
    """For the first move of that line."""
    steps: list[Step] = []
    for move in line:
        after = rules.apply(position, move)
        steps.append(Step(move, position, after, still_unseen(unseen, after) != unseen))
        if steps[-1].reveals or sum(step.move != TURN for step in steps) > HORIZON:
            break
        position = after
    ahead = Ahead(rules, steps[0], steps[1:])
    # With two decks, the twin of a card that the move names would be taken for that card.
    moved = (steps[0].card, *steps[0].base) if ahead.is_shift else ()
    named = {card % len(DECK) for card in moved}
    for kind, reason in reasons.items():
        if (found := reason(ahead)) is True:
            return Why(kind)
        for card in found or ():
            if card % len(DECK) not in named:
                return Why(kind, card)
    return Why(VAGUE)


def _empty(position: Position, kind: str) -> int:
    return sum(pile[0] == kind and not cards for pile, cards in position.piles.items())


def _turns_over(step: Step) -> bool:
    return step.move != TURN and step.reveals


def _empties(step: Step) -> bool:
    return step.move != TURN and _empty(step.after, COLUMN) > _empty(step.before, COLUMN)


def _uncovered(ahead: Ahead) -> list[Card]:
    return [card for card in ahead.first.beneath[:1] if card < DOWN] if ahead.is_shift else []


def _wins(ahead: Ahead) -> bool:
    return not ahead.first.reveals and ahead.rules.cleared(ahead.first.after) == ahead.rules.goal


def _frees_for_home(ahead: Ahead) -> list[Card]:
    """The uncovered card goes to its foundation, with this move or the next."""
    homed = [card for step in (ahead.first, *ahead.shifts[:1]) for card in step.sent_home]
    return [card for card in _uncovered(ahead) if card in homed]


def _next_home(ahead: Ahead) -> list[Card]:
    """The card that follows this one onto its foundation."""
    first = ahead.first
    if first.move.target[0] != FOUNDATION:
        return []
    homed = (card for step in (first, *ahead.later) for card in step.sent_home)
    return [card for card in homed if card == first.card + 4]


def _frees_cell(ahead: Ahead) -> bool:
    return _empty(ahead.first.after, CELL) > _empty(ahead.first.before, CELL)


def _frees(ahead: Ahead) -> list[Card]:
    """The uncovered card is soon played."""
    steps = ahead.shifts
    used = [
        *(card for step in steps for card in step.before[step.move.source][-step.move.size :]),
        *(card for step in steps for card in step.sent_home),
    ]
    return [card for card in _uncovered(ahead) if card in used]


def _landing_on(ahead: Ahead, bases: Iterable[Card]) -> list[Card]:
    builds = (step for step in ahead.shifts[:SOON] if step.move.target[0] == COLUMN)
    return [step.card for step in builds if step.base == tuple(bases) != ()][:1]


def _makes_room(ahead: Ahead) -> list[Card]:
    """Another card soon goes on the uncovered one."""
    return _landing_on(ahead, _uncovered(ahead))


def _makes_base(ahead: Ahead) -> list[Card]:
    """Another card soon goes on those that moved."""
    first = ahead.first
    return _landing_on(ahead, first.before[first.move.source][-1:]) if ahead.is_shift else []


def _digs(ahead: Ahead) -> list[Card]:
    """A card deeper in the column soon goes to its foundation."""
    if ahead.first.move.source[0] != COLUMN:
        return []
    homed = (card for step in ahead.later for card in step.sent_home)
    return [card for card in homed if card in ahead.first.beneath[1:]]


def _seats_king(ahead: Ahead) -> bool:
    first = ahead.first
    return first.move.target[0] == COLUMN and not first.base and RANK[first.card] == KING


def _orders(ahead: Ahead) -> bool:
    """It lands on a card one higher, and did not lie on one before."""
    first = ahead.first
    if not (first.move.source[0] == first.move.target[0] == COLUMN and first.base):
        return False
    return all(RANK[card] != RANK[first.base[0]] for card in first.beneath[:1])


def _is_needed_for(ahead: Ahead, is_aim: Callable[[Step], bool]) -> bool:
    """Whether a later step does that, with a pile that this move has changed."""
    changed = set(ahead.first.move[:2]) if ahead.is_shift else set()
    for step in ahead.shifts:
        if changed.intersection(step.move[:2]):
            if is_aim(step):
                return True
            changed.update(step.move[:2])
    return False


AT_ONCE: dict[str, Reason] = {
    "wins": _wins,
    "turns-over": lambda ahead: _turns_over(ahead.first),
    "empties-column": lambda ahead: _empties(ahead.first),
    "frees-for-home": _frees_for_home,
    "next-home": _next_home,
    "frees-cell": _frees_cell,
}
"""What the move does by itself."""
LATER: dict[str, Reason] = {
    "extends-run": lambda ahead: ahead.first.move.size > 1 and _makes_base(ahead),
    "makes-base": _makes_base,
    "digs": _digs,
    "frees": _frees,
    "makes-room": _makes_room,
    "seats-king": _seats_king,
    "towards-turning": lambda ahead: _is_needed_for(ahead, _turns_over),
    "towards-emptying": lambda ahead: _is_needed_for(ahead, _empties),
    "goes-home": lambda ahead: ahead.first.move.target[0] == FOUNDATION,
    "orders": _orders,
}
"""What it allows."""
