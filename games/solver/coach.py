"""A coach sees only what a person sees, ranks what could be done next, and can say why.

It chooses the hints, judges mistakes and grades the hands.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from random import Random
from typing import NamedTuple

from games.engine.position import Move, Position
from games.engine.rules import IllegalMoveError, Rules
from games.engine.variants import VARIANTS
from games.solver.lines import Line
from games.solver.reasons import AT_ONCE, LATER, Reason
from games.solver.sight import Sight, face_down, still_unseen


class Scale(NamedTuple):
    """Of so many tries on a whim, an easy hand is won in at least, and a hard one in at most."""

    tries: int = 40
    easy_wins: int = 28
    hard_wins: int = 8


class GameCoach(ABC):
    """`games/solver/GAME/coach.py` subclasses this as `Coach`. Each variant has an instance."""

    reasons: Mapping[str, Reason] = AT_ONCE | LATER
    """By kind. A hint gives the first that holds."""
    scale = Scale()

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def ranked(self, sight: Sight, whim: Random | None) -> Iterable[Iterable[Move]]:
        """Plans, the best first. Each turns a card up, or gains what no other plan gives back, so
        that following them comes to an end. With a `whim` it plays quickly and not always well."""

    def work_left(self, position: Position) -> int:
        """A count that no move raises."""
        return self.rules.goal - self.rules.cleared(position)

    def plans(self, sight: Sight, whim: Random | None = None) -> Iterator[Line]:
        """Each is legal, and ends where a card is seen for the first time, if not before."""
        for moves in self.ranked(sight, whim):
            if plan := tuple(self._in_sight(sight, moves)):
                yield plan

    def _in_sight(self, sight: Sight, moves: Iterable[Move]) -> Iterator[Move]:
        position, unseen = sight
        for move in moves:
            try:
                self.rules.check(position, move)
            except IllegalMoveError:  # Autoplay has taken the card, or the game is won.
                return
            yield move
            position = self.rules.apply(position, move)
            if still_unseen(unseen, position) != unseen:
                return

    def play(self, position: Position, whim: Random | None = None) -> tuple[list[Move], bool]:
        """One try with no undo: its moves, and whether they win."""
        rules, unseen = self.rules, face_down(position)
        line: list[Move] = []
        while rules.cleared(position) < rules.goal:
            if not (plan := next(self.plans(Sight.of(position, unseen), whim), ())):
                return line, False
            for move in plan:
                position = rules.apply(position, move)
            line += plan
            unseen = still_unseen(unseen, position)
        return line, True


@cache
def coach_of(variant: str) -> GameCoach:
    rules = VARIANTS[variant]
    coach: GameCoach = import_module(f"games.solver.{rules.game}.coach").Coach(rules)
    return coach
