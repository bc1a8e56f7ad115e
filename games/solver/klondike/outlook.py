"""How a Klondike position would unfold if moves hardly ever spoiled one another.

In this easier game a card that could once be built on stays so, and a card of the talon that could
once be shown stays within reach. So the cards that can move only grow in number, a round at a time.
One rivalry is kept. Of two twins, such as the black Sevens, the second to be built must wait until
both their bases are open or the first can go home.

Whatever can be done in the real game can be done in this one. So if a card is stuck here whichever
twins go first, the position is lost. If not, the rounds that cards wait say how tangled it is.
"""

from collections.abc import Hashable
from functools import cache, lru_cache

from games.engine.cards import DECK
from games.solver.klondike.columns import BIT, KINGS, TABLE, Column, bases_of
from games.solver.search import State

MOST_TRIES = 12
"""Orders of twins to try, before a position is given the benefit of the doubt."""

_ACES = 0b1111
_CLUBS = sum(1 << card for card in range(0, TABLE + 1, 4))
_CARDS = BIT[TABLE - 1] * 2 - 1
_GAP, _GAPS = 0b0011 << TABLE, 0b1111 << TABLE
"""One empty column, and more than one, as bases of both colours that rank above the Kings."""
_KINGS = tuple(bit for bit in BIT if bit & KINGS)
_TWIN = {BIT[card]: BIT[card ^ 3] for card in DECK}

Waits = tuple[int, int, int]
"""The rounds waited by face-down cards and by the talon's, and the orders of twins that failed."""
_Board = tuple[bytes, int, int, int, dict[int, int], int, int, int]
"""What stays fixed: the talon, its mark, the turn, the talon's mask, `Outlook.beneath`, the face-up
cards that are covered, the cards that are face up or home, and those worth building."""
_Progress = tuple[int, ...]
"""The cards that could be built on, those that could be home, the heads of runs and the cards
riding on them that have yet to move, the number face down, the cards left in the talon, those in
reach there, the next to come back from home, and the twins that go first and second."""
_Stuck = tuple[int, _Progress]
"""The cards that wait for their twins, and how far the rest got."""


@cache
def _at_home(home: tuple[int, ...]) -> int:
    return sum(BIT[card] for suit, height in enumerate(home) for card in DECK[suit::4][:height])


@lru_cache(maxsize=4096)
def _reach(talon: bytes, mark: int, turn: int, gone: int) -> int:
    """The cards that could top the waste, if any of those that are `gone` may be taken first."""
    reach = taken = previous = 0
    for at, card in enumerate(talon, 1):
        bit = BIT[card]
        if at % turn <= taken or (at >= mark and (at - mark) % turn == 0):
            reach |= bit
        if bit & gone:
            reach |= previous
            taken += 1
        previous = bit
    return reach | previous


class Outlook:
    """Judges the positions that follow from one, and remembers them for the restarts."""

    def __init__(self, columns: list[Column], turn: int) -> None:
        self.turn = turn
        self.known: dict[Hashable, Waits | None] = {}
        self.beneath: dict[int, int] = {}
        """The face-down card that each card lay on at the start, both as bits."""
        for column in columns:
            while column[7]:
                self.beneath[BIT[column[5]]] = BIT[column[6][0]]
                column = column[6]

    def waits(self, state: State) -> Waits | None:
        """None if the position is lost."""
        _, columns, talon, mark, home, in_talon, _ = state
        tops = face_up = heads = face_down = 0
        for top, _, _, _, run, head, _, hidden in columns:
            tops |= BIT[top] or (_GAPS if tops & _GAP else _GAP)
            face_up |= run
            heads |= BIT[head]
            face_down += hidden
        if mark % self.turn == 0 or mark == len(talon):
            mark = 0
        key = tops, face_up, heads, home, talon, mark
        if key not in self.known:
            homed = _at_home(home)
            shown, mobile = face_up | homed, _CARDS ^ KINGS | in_talon | homed
            for king in _KINGS:  # One at the foot of a column gains nothing from an empty one.
                if self.beneath.get(king, 0) & ~shown:
                    mobile |= king
            board = talon, mark, self.turn, in_talon, self.beneath, face_up & ~tops, shown, mobile
            reach, returnable = _reach(talon, mark, self.turn, 0), homed & ~(homed >> 4)
            start = tops, homed, heads, face_up ^ heads, face_down, in_talon, reach, returnable
            self.known[key] = _in_some_order(board, start)
        return self.known[key]


def _in_some_order(board: _Board, start: _Progress) -> Waits | None:
    """The waits in the first order of twins that leaves no card stuck."""
    orders, failed = [(0, 0)], 0
    while orders:
        first, second = orders.pop()
        hidden_wait, talon_wait, stuck = _unfold(board, (*start, first, second), 0)
        if stuck is None or failed == MOST_TRIES:
            return hidden_wait, talon_wait, failed
        failed += 1
        for bit in _culprits(board, stuck, second):
            orders.append((first | bit, second | _TWIN[bit]))
            first, second = first | _TWIN[bit], second | bit
    return None


def _culprits(board: _Board, stuck: _Stuck, settled: int) -> list[int]:
    """Cards that wait for their twins, of which one must go first in any order that does better."""
    culprits, excused = [], 0
    while suspects := stuck[0] & ~settled:
        bit = suspects & -suspects
        if further := _unfold(board, stuck[1], excused | bit)[2]:
            stuck, excused = further, excused | bit
        else:
            culprits.append(bit)
            settled |= bit
    return culprits


def _unfold(board: _Board, progress: _Progress, excused: int) -> tuple[int, int, _Stuck | None]:
    """Plays rounds to the end, and returns the two waits. `excused` cards never wait for a twin.

    Of twins that have no order yet, the one that is ready first goes first. This is the solver's
    innermost loop, so the sums on masks are written out.
    """
    talon, mark, turn, in_talon, beneath, covered, shown, mobile = board
    bases, homed, heads, riders, hidden, left, reach, returnable, first, second = progress
    hidden_wait = talon_wait = 0
    while hidden or left:
        before = bases + homed + reach
        black, red = (bases | bases >> 3) & _CLUBS, (bases >> 1 | bases >> 2) & _CLUBS
        wanted = (black * 0b0110 | red * 0b1001) >> 4 & mobile
        homed |= (homed << 4 | _ACES) & (bases | reach) & _CARDS

        held = 0
        if ready := wanted & (heads | reach & ~bases) & ~(first | excused):
            black, red = bases & bases >> 3 & _CLUBS, bases >> 1 & bases >> 2 & _CLUBS
            ready &= ~((black * 0b0110 | red * 0b1001) >> 4)
            while ready:
                bit = ready & heads or ready
                bit &= -bit
                ready ^= bit
                if not bit & second:
                    first |= bit
                    second |= _TWIN[bit]
                elif not _TWIN[bit] & homed:
                    held |= bit
            wanted ^= held

        movable = wanted | homed
        bases |= reach & wanted
        if back := returnable & wanted:
            returnable = returnable ^ back | back >> 4
            bases |= back
        if gone := left & reach & movable:
            left ^= gone
            if reach != in_talon:
                reach = _reach(talon, mark, turn, in_talon ^ left)
        if gone := riders & movable:
            riders ^= gone
            bases |= covered & bases_of(gone)
        if gone := heads & movable:
            heads ^= gone
            while gone:
                bit = gone & -gone
                gone ^= bit
                if under := beneath.get(bit, 0) & ~shown:
                    heads |= under
                    hidden -= 1
                bases |= under or (_GAPS if bases & _GAP else _GAP)

        hidden_wait += hidden
        talon_wait += left.bit_count()
        if bases + homed + reach == before and (hidden or left):
            progress = bases, homed, heads, riders, hidden, left, reach, returnable, first, second
            return hidden_wait, talon_wait, (held, progress)
    return hidden_wait, talon_wait, None
