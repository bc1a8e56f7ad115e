"""A search for games in which every step takes cards away, and an earlier time is never worse.

It goes a step at a time through all positions, and keeps only the earliest time at which each is
reached, so none is examined twice. Narrow sweeps find most wins. One that drops nothing is a proof.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol

from games.engine.position import Move
from games.solver.search import UNDECIDED, Budget, Finding, Verdict

WIDTHS = 4, 30, 250, 2500, 10**9
KEY_BITS = 52
_KEY = (1 << KEY_BITS) - 1
_Layer = dict[int, int]
"""For each key, its time and then the key before it, in one number to save memory."""


class Course(Protocol):
    """A key says which cards are left, and a time how far the stock has been turned."""

    start: int
    start_time: int

    def steps(self, key: int, time: int) -> Iterable[tuple[int, int]]:
        """The keys that follow, each at its earliest time."""

    def cost(self, key: int, time: int) -> float:
        """A narrow sweep keeps the lowest."""

    def is_won(self, key: int) -> bool: ...

    def moves(self, keys: Sequence[int]) -> Iterable[Move]:
        """The line through those keys, from the start."""


def sweep(course: Course, budget: Budget) -> Finding:
    for width in WIDTHS:
        finding = _sweep(course, budget, width)
        if finding is not None:
            return finding
    return UNDECIDED


def _sweep(course: Course, budget: Budget, width: int) -> Finding | None:
    """None if only a wider one could tell."""
    layers: list[_Layer] = [{course.start: course.start_time << KEY_BITS}]
    steps, is_whole, room = course.steps, True, budget.positions
    while layer := layers[-1]:
        following: _Layer = {}
        for key, entry in layer.items():
            if course.is_won(key):
                return Finding(Verdict.WINNABLE, tuple(course.moves(_keys_to(key, layers))))
            if len(following) > room or (budget.examined % 32 == 0 and budget.is_spent):
                return UNDECIDED
            budget.examined += 1
            for child, time in steps(key, entry >> KEY_BITS):
                found = time << KEY_BITS | key
                if found < following.setdefault(child, found):
                    following[child] = found
        if len(following) > width:
            best = sorted(following, key=lambda key: course.cost(key, following[key] >> KEY_BITS))
            following, is_whole = {key: following[key] for key in best[:width]}, False
        room -= len(following)
        layers.append(following)
    return Finding(Verdict.LOST) if is_whole else None


def _keys_to(key: int, layers: Sequence[_Layer]) -> list[int]:
    keys = [key]
    for layer in reversed(layers[1:]):
        keys.append(layer[keys[-1]] & _KEY)
    return keys[::-1]
