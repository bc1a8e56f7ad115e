"""Klondike's coach looks for the way to turn a card over that leaves the most room for the rest.

It remembers the stock once it has seen it. Before it turns the stock, it makes any move in plain
sight that does little harm.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from games.engine.cards import DOWN
from games.engine.foundations import home_of
from games.engine.klondike import COLUMNS, Klondike
from games.engine.position import FOUNDATION, STOCK, TURN, WASTE, Move, Position
from games.solver.coach import GameCoach
from games.solver.klondike.columns import BIT, KINGS
from games.solver.klondike.reasons import REASONS
from games.solver.klondike.view import (
    ALL,
    HOME,
    Shift,
    Table,
    View,
    builders,
    fitting,
    safe,
    twins,
)
from games.solver.sight import Sight

POSITIONS, HASTY_POSITIONS = 500, 8
LAST_POSITIONS = 1500
"""Before it gives up on turning a card over."""
WHIM = 40
EACH_TURN = 0.1


class Opinion(NamedTuple):
    """What each thing adds to a position's worth. A head is a run's first card on a face-down one,
    and a base is spent if it is covered or on its foundation."""

    move: float
    harmless: float
    """A move in plain sight may lose this much."""
    depth: float
    """For each face-down card in the column where one turns over."""
    talon: float
    home: float
    gap: float
    outlets: float
    """For the share of unseen cards that would have somewhere to go."""
    head_can_go: float
    head_one_spent: float
    head_both_spent: float
    unseen_one_spent: float
    unseen_both_spent: float
    unseen_far: float
    """One base is spent, and the other is unseen or out of reach."""
    talon_both_spent: float
    talon_can_go: float
    talon_can_go_soon: float


# fmt: off
# Tuned for wins, on shuffles that are no hands of the site's.
OPINIONS = {
    1: Opinion(-3.18, 5, 3.22, 1.90, 1.26, -1.43,  8.63, -1.74, -2.55, -5.45, -2.27, -2.52, -2.67,
               1.01, 0.20, 0.69),
    3: Opinion(-1.77, 8, 3.44, 2.23, 2.55, -5.55, 17.53,  2.37,  0.00, -5.10, -2.07, -1.93, -1.64,
               -5.43, 1.90, 1.32),
}
# fmt: on


class _Plan(NamedTuple):
    worth: float
    cost: float
    shifts: tuple[Shift, ...]
    view: View


class Coach(GameCoach):
    rules: Klondike
    reasons = REASONS

    def work_left(self, position: Position) -> int:
        """A card can come back from a foundation, so those do not count."""
        hidden = sum(card >= DOWN for pile in COLUMNS for card in position[pile])
        return hidden + len(position[STOCK]) + len(position[WASTE])

    def ranked(self, sight: Sight, whim: Random | None) -> Iterator[Iterator[Move]]:
        table, w = Table(sight, self.rules.turn), OPINIONS[self.rules.turn]
        start = table.start
        if due := max(run & -run & safe(start.home) for run in start.runs):
            yield self._moves(sight.position, ((due, HOME, 0),))
            return
        # A card that one move turns over comes first: it costs nothing to know it sooner.
        for plan in _search(table, w, whim, 0, 0)[0] if any(table.hidden) else ():
            if not plan.shifts[0][2]:
                yield self._moves(sight.position, plan.shifts)
        most = HASTY_POSITIONS if whim else POSITIONS
        ends, others = _search(table, w, whim, most, LAST_POSITIONS if table.knows_stock else most)
        gains = [
            plan
            for plan in others
            if (-len(plan.view.talon), plan.view.home.bit_count())
            > (-len(start.talon), start.home.bit_count())
        ]
        plain = [plan for plan in gains if len(plan.shifts) == 1 and not plan.shifts[0][2]]
        least = _worth(table, w, start) + w.move - w.harmless
        if table.turn == 1 and not any(table.hidden):  # It cannot be lost now.
            least = -inf
        # In turn 3, a card that is taken from the waste changes which others can be reached.
        harmless = [
            plan
            for plan in plain
            if plan.worth > least and (table.turn == 1 or plan.view.talon == start.talon)
        ]
        is_turning = not ends or ends[0].shifts[0][2]
        for plan in (*harmless, *ends) if is_turning else (*ends, *harmless):
            yield self._moves(sight.position, plan.shifts)
        if not table.knows_stock:
            yield iter([TURN])
        for plan in plain if ends or not table.knows_stock else gains:
            yield self._moves(sight.position, plan.shifts)

    def _moves(self, position: Position, shifts: tuple[Shift, ...]) -> Iterator[Move]:
        for bit, target, turns in shifts:
            card = bit.bit_length() - 1
            # Autoplay may take cards on the way, so there may be fewer turns, and never more.
            for _ in range(turns + 1):
                source, size = position.find(position.as_it_lies(card))
                if source[0] == FOUNDATION and (turns or target == HOME):
                    break
                is_buried = source == STOCK or (source == WASTE and size > 1)
                pile = home_of(card) if target == HOME else COLUMNS[target]
                yield (move := TURN if is_buried else Move(source, pile, size))
                position = self.rules.apply(position, move)
                if not is_buried:
                    break


def _search(
    table: Table, w: Opinion, whim: Random | None, most: int, last: int
) -> tuple[list[_Plan], list[_Plan]]:
    """The plans that turn a card over or, with none left, end the game; and the rest. Best first.

    It stops after `most` positions, or after `last` while it has no plan of the first kind.
    """
    start, is_open = table.start, table.knows_stock and not any(table.hidden)
    ends: list[_Plan] = []
    others: list[_Plan] = []
    seen = {_key(table, start)}
    frontier = [(0.0, 0, _Plan(0, 0, (), start))]
    while frontier and len(seen) <= max(1, most if ends else last):
        parent = heappop(frontier)[2]
        for shift, child in table.children(parent.view):
            if (key := _key(table, view := table.settled(child))) in seen:
                continue
            seen.add(key)
            cost, depth = parent.cost + w.move - EACH_TURN * shift[2], table.turned_over(view)
            worth = cost + _worth(table, w, view) + w.depth * depth
            worth += WHIM * (whim.random() - 0.5) if whim else 0
            is_end = bool(depth) or (is_open and not view.talon)
            if is_open and table.turn == 1:  # It cannot be lost now, so the nearest card will do.
                is_end = view.talon != start.talon
                worth = cost + (shift[1] == HOME) * EACH_TURN / 2
            plan = _Plan(worth, cost, (*parent.shifts, shift), view)
            (ends if is_end else others).append(plan)
            if not is_end:
                heappush(frontier, (-worth, len(seen), plan))
    return sorted(ends, reverse=True), sorted(others, reverse=True)


def _key(table: Table, view: View) -> tuple[tuple[int, ...], int, int]:
    """Marks that lead round to one another share a key."""
    goes_round = view.mark % table.turn == 0 or view.mark == len(view.talon)
    return view.runs, view.home, 0 if goes_round else view.mark


def _worth(table: Table, w: Opinion, view: View) -> float:
    runs, home, talon, mark, in_talon = view
    tops = face_up = heads = gaps = 0
    for run, hidden in zip(runs, table.hidden, strict=True):
        tops |= run & -run
        face_up |= run
        if run and hidden:
            heads |= 1 << run.bit_length() - 1
        gaps += not (run or hidden)
    fits, wanted = fitting(home), builders(tops) | (KINGS if gaps else 0)
    reach = soon = in_talon
    if table.turn > 1:
        reach, soon = _reach(talon, mark, table.turn, wanted | fits)

    # The cards that could go somewhere, after any chain of cards from the talon.
    can_go, more = wanted, wanted & soon
    while more:
        can_go |= (more := builders(more) & ~can_go)
        more &= soon
    more = fits
    while more:
        can_go |= more
        more = (more & (soon | tops)) << 4 & ALL

    unseen, covered = table.unseen, face_up ^ tops
    spent = covered | home
    one, both = builders(covered), builders(spent & twins(spent))
    far = builders(spent & twins(unseen | in_talon & ~soon))
    return (
        w.talon * len(talon)
        + w.home * home.bit_count()
        + w.gap * gaps
        + w.outlets * (unseen & can_go).bit_count() / (unseen.bit_count() or 1)
        + w.head_can_go * (heads & can_go).bit_count()
        + w.head_one_spent * (heads & one).bit_count()
        + w.head_both_spent * (heads & both).bit_count()
        + w.unseen_one_spent * (unseen & one).bit_count()
        + w.unseen_both_spent * (unseen & both).bit_count()
        + w.unseen_far * (unseen & far).bit_count()
        + w.talon_both_spent * (in_talon & both).bit_count()
        + w.talon_can_go * (reach & (wanted | fits)).bit_count()
        + w.talon_can_go_soon * (soon & can_go).bit_count()
    )


def _reach(talon: bytes, mark: int, turn: int, playable: int) -> tuple[int, int]:
    """The cards that turning shows, and with them those that it would show if one were played."""
    shown = talon[turn - 1 :: turn] + talon[-1:] + (talon[mark - 1 :: turn] if mark else b"")
    reach = soon = sum({BIT[card] for card in shown})
    for card in set(shown):
        if BIT[card] & playable:
            at = talon.index(card)
            for other in talon[at - 1 : at] + talon[at + turn :: turn]:
                soon |= BIT[other]
    return reach, soon
