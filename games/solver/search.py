"""Best-first search, for any game that can describe itself as a Space."""

import gc
import time
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from heapq import heappop, heappush, heapreplace
from operator import itemgetter
from typing import Any, Protocol, Self

from games.engine.position import Move

State = tuple[Any, ...]
"""Begins with a key that is equal for positions that are the same but for the order of piles."""
Step = tuple[Any, ...]
"""Begins with an estimate of the position that it leads to, lower being better."""
_ESTIMATE = itemgetter(0)


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Space(Protocol):
    """The positions that can be reached from one, with an opinion of which are promising."""

    start: State
    move_cost: float
    is_complete: bool
    """Whether `steps` leaves out no move that could matter. Only then can a search prove a loss."""
    is_slow: bool
    """Whether one position takes so long that the clock must be read after each."""

    def steps(self, state: State) -> list[Step]: ...

    def after(self, state: State, step: Step) -> State: ...

    def is_won(self, state: State) -> bool: ...

    def moves(self, state: State, step: Step) -> Iterable[Move]:
        """The step in the engine's terms."""


Attempt = tuple[Space, int]
"""A space, and how many of its positions to examine."""
UNLIMITED = 10**9
"""For an attempt that goes on as long as the budget does."""


@dataclass
class Budget:
    """Shared by all the searches that answer one question."""

    seconds: float = float("inf")
    positions: int = 200_000
    """For one search, which is what bounds the memory."""
    effort: float = float("inf")
    """Positions for all the searches together: a limit that is the same on every machine."""
    examined: int = 0
    started: float = field(default_factory=time.monotonic)

    @property
    def is_spent(self) -> bool:
        return self.examined >= self.effort or time.monotonic() - self.started >= self.seconds

    def share(self, part: float, effort: float = float("inf")) -> Self:
        """A budget of its own, with that part of what is left of this one."""
        spent = time.monotonic() - self.started
        seconds = spent + (self.seconds - spent) * part
        effort = min(effort, (self.effort - self.examined) * part)
        return replace(self, seconds=seconds, effort=effort, examined=0)


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    line: tuple[Move, ...] = ()


UNDECIDED = Finding(Verdict.UNKNOWN)
_Trail = tuple[State, Step, "_Trail | None"]
"""A state, the step taken from it, and the trail that led to that state."""


def search(
    space: Space, budget: Budget, positions: int, dead: set[Hashable] | None = None
) -> Finding:
    """Examines at most that many positions.

    `dead` holds keys that are known to be lost. A search that proves a loss adds to it.
    """
    with without_garbage_collection():
        return _best_first(
            space, budget, min(positions, budget.positions, budget.effort - budget.examined), dead
        )


def _best_first(space: Space, budget: Budget, most: float, dead: set[Hashable] | None) -> Finding:
    steps, after, is_won, move_cost = space.steps, space.after, space.is_won, space.move_cost
    state, trail, depth = space.start, None, 0
    stride = 1 if space.is_slow else 32  # Positions between looks at the clock.
    seen, known_lost = {state[0]}, dead or ()
    # Most children are never looked at. So only the best of each family waits in the heap, and a
    # child is built only when it leaves.
    frontier: list[tuple[float, int, int, State, list[Step], _Trail | None]] = []
    try:
        while not is_won(state):
            order = -len(seen)  # Of equal scores, the newest goes first.
            if -order > most or (order % stride == stride - 1 and budget.is_spent):
                return UNDECIDED
            if family := steps(state):
                family.sort(key=_ESTIMATE, reverse=True)
                depth += 1
                heappush(
                    frontier,
                    (family[-1][0] + move_cost * depth, order, depth, state, family, trail),
                )
            while frontier:
                _, order, depth, parent, family, earlier = frontier[0]
                step = family.pop()
                if family:
                    score = family[-1][0] + move_cost * depth
                    heapreplace(frontier, (score, order, depth, parent, family, earlier))
                else:
                    heappop(frontier)
                state = after(parent, step)
                if state[0] not in seen and state[0] not in known_lost:
                    break
            else:
                if not space.is_complete:
                    return UNDECIDED
                if dead is not None:
                    dead |= seen
                return Finding(Verdict.LOST)
            seen.add(state[0])
            trail = parent, step, earlier
        return Finding(Verdict.WINNABLE, _line(space, trail))
    finally:
        budget.examined += len(seen)


def _line(space: Space, trail: _Trail | None) -> tuple[Move, ...]:
    line: list[Move] = []
    while trail:
        state, step, trail = trail
        line[:0] = space.moves(state, step)
    return tuple(line)


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """A search makes many objects and no cycles, so the collector would only slow it."""
    # Only the thread that will turn it back on turns it off.
    if was_on := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
