"""Klondike in the shape that the search needs: cheap to change, to score and to compare.

The waste and the stock are one row of cards, the talon, with a mark where the waste ends. A step
turns the stock as often as it takes and then plays a card, so turning costs the search nothing.
The rules are restated here for speed alone: every line is replayed in the engine.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cache

from games.engine.cards import DOWN, KING, RANK, SUIT, Card
from games.engine.foundations import FOUNDATIONS
from games.engine.klondike import COLUMNS, Klondike
from games.engine.position import STOCK, TURN, WASTE, Move, Position
from games.solver.klondike.columns import (
    ACCEPTS,
    BASES,
    BIT,
    KINGS,
    TABLE,
    Column,
    bases_of,
    column_of,
    costs_of,
    home_masks,
    stacked,
    with_height,
)
from games.solver.klondike.outlook import Outlook
from games.solver.klondike.weights import Breadth, Weights, schedule
from games.solver.search import Attempt, State

# Columns are 0 to 6.
TALON, HOME, NOWHERE = 7, 8, 9
Step = tuple[float, int, int, int, int, bool]
"""Estimate, source, target, which, turns of the stock, and whether the uncovered card goes home.

The turns come first. `which` is a count of cards for a column, the mark that the turns reach for
the talon, and a card for home. A step from the talon to nowhere only turns the stock, until
autoplay takes something.
"""


def attempts(rules: Klondike, position: Position) -> Iterator[Attempt]:
    """A breadth whose positions ran out before the attempt did is not tried again."""
    exhausted: set[Breadth] = set()
    outlook = None
    for breadth, weights, positions in schedule(rules.turn):
        if breadth not in exhausted:
            space = KlondikeSpace(rules, position, breadth, weights, outlook)
            outlook = space.outlook
            yield space, positions
            if space.expanded < positions and not space.is_complete:
                exhausted.add(breadth)


def _turned(mark: int, length: int, turn: int, times: int = 1) -> int:
    for _ in range(times):
        mark = min(mark + turn, length) if mark < length else 0
    return mark


@cache
def stops(mark: int, length: int, turn: int) -> tuple[tuple[int, int], ...]:
    """Each mark that shows a card, with the turns that reach it, in the order of the talon."""
    turns: dict[int, int] = {}
    while mark not in turns:
        turns[mark] = len(turns)
        mark = _turned(mark, length, turn)
    return tuple(sorted(stop for stop in turns.items() if stop[0]))


class KlondikeSpace:
    """A state is (key, columns, talon, mark, foundation heights, talon's mask, talon's score)."""

    is_slow = False

    def __init__(
        self,
        rules: Klondike,
        position: Position,
        breadth: Breadth,
        weights: Weights,
        outlook: Outlook | None = None,
    ) -> None:
        self.turn, self.breadth, self.weights = rules.turn, breadth, weights
        self.is_complete = breadth is Breadth.COMPLETE
        self.is_slow = weights.looks_ahead
        self.move_cost, self.costs = weights.move, costs_of(weights)
        self.visits: Counter[tuple[int, int]] = Counter()
        self.expanded = 0
        columns = [column_of(position[pile], self.costs) for pile in COLUMNS]
        self.outlook = outlook or Outlook(columns, rules.turn)
        talon = bytes((*position[WASTE], *(card - DOWN for card in reversed(position[STOCK]))))
        home = tuple(len(position[pile]) for pile in FOUNDATIONS)
        mask, score = sum(BIT[c] for c in talon), sum(self.costs.talon[c] for c in talon)
        safe = home_masks(home)[1]
        is_settled = not any(BIT[column[0]] & safe for column in columns)
        self.start = self._state(
            columns, talon, len(position[WASTE]), home, mask, score, is_settled
        )

    def _state(
        self,
        columns: list[Column],
        talon: bytes,
        mark: int,
        home: tuple[int, ...],
        mask: int,
        score: float,
        is_settled: bool,
    ) -> State:
        # Marks that lead round to one another, with no autoplay on the way, share a key.
        if self.turn == 1:
            goes_round = not mask & home_masks(home)[1]
        else:
            goes_round = mark % self.turn == 0 or mark == len(talon)
        a, b, c, d, e, f, g = columns
        table: Hashable
        if self.breadth is Breadth.NARROW:  # Which of two twins a card lies on hardly matters.
            face_up = a[4] | b[4] | c[4] | d[4] | e[4] | f[4] | g[4]
            table = home, face_up, frozenset((a[5], b[5], c[5], d[5], e[5], f[5], g[5]))
        else:
            table = a[3] + b[3] + c[3] + d[3] + e[3] + f[3] + g[3]
        key = table, talon, 0 if goes_round and is_settled else mark
        return key, columns, talon, mark, home, mask, score

    def is_won(self, state: State) -> bool:
        return not state[2] and not any(column[7] for column in state[1])

    def steps(self, state: State) -> list[Step]:
        _, columns, talon, mark, home, in_talon, score = state
        w, breadth = self.weights, self.breadth
        fitting, safe, returnable = home_masks(home)
        self.expanded += 1
        if w.looks_ahead:
            waits = self.outlook.waits(state)
            if waits is None:
                return []
            score += w.hidden_wait * waits[0] + w.talon_wait * waits[1] + w.rivalry * waits[2]

        # First, the position's own score, where cards can go, and which would gain by going.
        tops = wanted = needy = face_down = 0
        for top, _, cost, _, face_up, head, _, hidden in columns:
            score += cost
            face_down += hidden
            tops |= BIT[top]
            wanted |= ACCEPTS[top]
            if hidden or not BIT[head] & KINGS:
                needy |= BIT[head]
            if covered := face_up & fitting & ~BIT[top]:
                needy |= face_up & ACCEPTS[covered.bit_length() - 1]
        if w.crowding:
            self.visits[len(talon), face_down] += 1
            score += w.crowding * self.visits[len(talon), face_down]

        # Autoplay cuts a turning of the stock short, so the cards beyond that are out of reach.
        steps: list[Step] = []
        shown, most = stops(mark, len(talon), self.turn), len(talon) + 1
        if talon and (tops & safe or (self.turn == 1 and in_talon & safe)):
            most = 1 if tops & safe else min(n or 1 for at, n in shown if BIT[talon[at - 1]] & safe)
            mark = _turned(mark, len(talon), self.turn, most)
            steps.append((score - w.talon + w.turn * most, TALON, NOWHERE, mark, most, False))
            shown = tuple(stop for stop in shown if stop[1] < most)

        # A spare card is useful if a needy one could be built on it, or on a chain of spare cards.
        spare = in_talon | returnable if breadth >= Breadth.WIDE else in_talon
        useful, more = 0, bases_of(needy) & spare
        while more:
            useful |= more
            more = bases_of(more) & spare & ~useful

        # Then what can be lifted, each with the score of the position that it would leave.
        lifts = []
        movable = wanted | fitting
        has_king = (needy | in_talon) & KINGS and not wanted & KINGS
        for source, column in enumerate(columns):
            top, under, cost, _, face_up, head, floor, hidden = column
            if not face_up & movable:
                continue
            bared = score - cost + floor[2]
            if hidden:
                bared -= w.frees_mover if BIT[floor[0]] & movable else 0
            elif has_king:
                bared -= w.empties
            if BIT[top] & fitting:
                estimate = bared if top == head else score - w.table
                steps.append((estimate, source, HOME, 1, 0, False))
            if BIT[head] & wanted and (
                hidden or (RANK[head] != KING and (has_king or breadth > Breadth.NARROW))
            ):
                size = RANK[head] - RANK[top] + 1
                lifts.append((bared + size * w.table, source, head, size, 0, False))
            # Moving part of a run only swaps one base for its twin, unless that base goes home.
            size = 1
            while top != head and face_up & wanted:
                if BIT[top] & wanted:
                    if self.is_complete:
                        lifts.append((score + w.idle, source, top, size, 0, False))
                    elif BIT[under[0]] & fitting:
                        estimate = bared + size * w.table if under[0] == head else score
                        goes = not (tops | BIT[under[0]]) & safe
                        lifts.append((estimate, source, top, size, 0, goes))
                top, under, size = under[0], under[1], size + 1

        landing = wanted & useful if self.turn == 1 and breadth is Breadth.NARROW else wanted
        if playable := in_talon & (landing | fitting):
            for at, turns in shown:
                card = talon[at - 1]
                if (bit := BIT[card]) & playable:
                    lifted = score - self.costs.talon[card] + w.turn * turns
                    if bit & fitting:
                        steps.append((lifted, TALON, HOME, at, turns, False))
                    if bit & landing:
                        lifted += w.table - (w.makes_base if bit & useful else 0)
                        lifts.append((lifted, TALON, card, at, turns, False))

        back = returnable & wanted & (-1 if self.is_complete else useful)
        while back:
            card = back.bit_length() - 1
            back ^= BIT[card]
            lifts.append((score + w.table + w.idle, HOME, card, card, 0, False))

        # Last, each place where those can land. One empty column stands for them all.
        for estimate, source, card, which, turns, goes in lifts:
            for target, column in enumerate(columns):
                if BASES[card] >> column[0] & 1:
                    steps.append((estimate, source, target, which, turns, goes))
                    if column[0] == TABLE or breadth < Breadth.WIDE:
                        break
        if self.is_complete and self.turn == 1:
            steps += self._delayed(state, steps, most)
        return steps

    def _delayed(self, state: State, steps: list[Step], most: int) -> list[Step]:
        """In turn 1, a move that lets autoplay at the talon is a different move at each mark."""
        _, columns, talon, _, home, _, _ = state
        safe = home_masks(home)[1]
        delayed: list[Step] = []
        for step in steps:
            estimate, source, target, which, _, goes = step
            if source >= TALON:
                continue
            column = columns[source]
            if target == HOME or (column[4] | BIT[column[6][0]]) & safe:
                _, _, left, _, raised, mask, _ = self.after(state, step)
                if left != talon or mask & home_masks(raised)[1]:
                    later = estimate + self.weights.idle
                    delayed += [(later, source, target, which, n, goes) for n in range(1, most)]
        return delayed

    def after(self, state: State, step: Step) -> State:
        _, columns, talon, mark, home, mask, score = state
        _, source, target, which, turns, goes = step
        columns, costs = columns.copy(), self.costs
        moved: list[Card] = []
        if source < TALON:
            mark = _turned(mark, len(talon), self.turn, turns) if turns else mark
            for _ in range(which):
                moved.append(columns[source][0])
                columns[source] = columns[source][1]
        elif source == HOME:
            moved, home = [which], with_height(home, SUIT[which], RANK[which] - 1)
        elif target == NOWHERE:
            mark = which
        else:
            card, mark = talon[which - 1], which - 1
            moved, talon = [card], talon[:mark] + talon[which:]
            mask, score = mask ^ BIT[card], score - costs.talon[card]

        if target < TALON:
            for card in reversed(moved):
                columns[target] = stacked(columns[target], card, costs)
        elif target == HOME:
            home = with_height(home, SUIT[moved[0]], RANK[moved[0]])
        if goes:
            card, columns[source] = columns[source][:2]
            home = with_height(home, SUIT[card], RANK[card])

        spared = target if source == HOME else None  # Autoplay leaves a card that has come back.
        while True:
            before, safe = home, home_masks(home)[1]
            for index, column in enumerate(columns):
                if safe >> column[0] & 1 and index != spared:
                    card, columns[index] = column[:2]
                    home = with_height(home, SUIT[card], RANK[card])
            if self.turn == 1 and mark and safe >> talon[mark - 1] & 1:
                card, mark = talon[mark - 1], mark - 1
                talon = talon[:mark] + talon[mark + 1 :]
                mask, score = mask ^ BIT[card], score - costs.talon[card]
                home = with_height(home, SUIT[card], RANK[card])
            if home is before:
                is_settled = spared is None or not safe & BIT[which]
                return self._state(columns, talon, mark, home, mask, score, is_settled)

    def moves(self, state: State, step: Step) -> list[Move]:
        _, source, target, which, turns, goes = step
        turning = [TURN] * turns
        if target == NOWHERE:
            return turning
        if source == HOME:
            return [Move(FOUNDATIONS[SUIT[which]], COLUMNS[target])]
        if source == TALON:
            pile = FOUNDATIONS[SUIT[state[2][which - 1]]] if target == HOME else COLUMNS[target]
            return [*turning, Move(WASTE, pile)]
        column = state[1][source]
        if target == HOME:
            return [*turning, Move(COLUMNS[source], FOUNDATIONS[SUIT[column[0]]])]
        moves = [*turning, Move(COLUMNS[source], COLUMNS[target], which)]
        if goes:
            for _ in range(which):
                column = column[1]
            moves.append(Move(COLUMNS[source], FOUNDATIONS[SUIT[column[0]]]))
        return moves
