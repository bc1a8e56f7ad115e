"""Decides a hard position through the easier game, made stricter only where its win cheats."""

from collections.abc import Sequence

from games.engine.position import Position
from games.solver.search import Budget, Finding, State, Step, Verdict, search
from games.solver.yukon.easier import Deed, EasierGame
from games.solver.yukon.space import HOME, Weights, YukonSpace
from games.solver.yukon.tables import is_built, is_placed

FOLLOWING_POSITIONS = 1000
_NO_WEIGHTS = Weights(card=0, hidden=0, loose=0, on_suit=0, on_base=0, move=0.1)
_OUT_OF_TURN = 0.5
"""What a move costs for each deed that it comes before. A deed that is left costs 1."""


class _Following(YukonSpace):
    """The real game, led by a win of the easier one, which leaves out the changes of base."""

    is_complete = False  # Its proof of a loss would assume autoplay.

    def __init__(self, position: Position, deeds: Sequence[Deed]) -> None:
        super().__init__(position, _NO_WEIGHTS)
        self._deeds = deeds

    def steps(self, state: State) -> list[Step]:
        _, columns, home = state
        placed = {one[at] for one in columns for at in range(len(one)) if is_placed(one, at)}
        left = [
            (card, goes_home)
            for card, goes_home in self._deeds
            if not home >> card & 1 and (goes_home or card not in placed)
        ]
        found = []
        for _, source, at, target in super().steps(state):
            deed = columns[source][at], target == HOME
            if deed in left:
                cost = _OUT_OF_TURN * left.index(deed) - 1
            else:
                changes_base = target != HOME and is_built(columns[source], at)
                cost = 0 if changes_base else _OUT_OF_TURN * len(left)
            found.append((len(left) + cost, source, at, target))
        return found


def by_tightening(position: Position, budget: Budget) -> Finding:
    game, strict = EasierGame(*YukonSpace(position, _NO_WEIGHTS).start[1:]), 0
    while True:
        verdict, deeds = game.solve(strict, budget)
        if verdict is not Verdict.WINNABLE:
            return Finding(verdict)
        deeds, at_fault = game.rehearse(deeds, strict)
        if not at_fault:
            return search(_Following(position, deeds), budget, FOLLOWING_POSITIONS)
        strict |= at_fault
