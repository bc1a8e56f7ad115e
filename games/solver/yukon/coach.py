"""Yukon's coach looks for a short way to turn a card over that leaves the columns in good order.

On a whim it looks one move ahead.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from games.engine.position import Move, Position
from games.solver.coach import GameCoach, Scale
from games.solver.looking_ahead import Node, explore
from games.solver.reasons import AT_ONCE, LATER
from games.solver.search import State, Step
from games.solver.sight import Sight
from games.solver.yukon.space import HOME, Weights, YukonSpace, fits_home
from games.solver.yukon.tables import HIDDEN, is_built

POSITIONS, OPEN_POSITIONS = 60, 1000
"""While cards are hidden, and once none is."""
WEIGHTS = Weights(card=0.5, hidden=6, loose=1, on_suit=2, on_base=2, move=8, is_blind=True)
WHIM = 5


def _hidden(state: State) -> int:
    return sum(card >= HIDDEN for card in state[0])


def _work(state: State) -> int:
    """The cards in the columns, counting twice those that are not built on another."""
    return sum(2 - is_built(column, at) for column in state[1] for at in range(len(column)))


def _is_forward(state: State, step: Step) -> bool:
    """A card leaves one base for the other only to let the first go home."""
    (_, columns, home), (_, source, at, target) = state, step
    if target == HOME or not is_built(columns[source], at):
        return True
    return fits_home(columns[source][at - 1], home) and not fits_home(columns[target][-1], home)


def _on_a_whim(space: YukonSpace, state: State, whim: Random) -> Step | None:
    steps = (step for step in space.steps(state) if _is_forward(state, step))
    return min(steps, key=lambda step: step[0] + WHIM * whim.random(), default=None)


class Coach(GameCoach):
    reasons = {kind: one for kind, one in (AT_ONCE | LATER).items() if kind != "frees-cell"}
    scale = Scale(tries=10, easy_wins=5, hard_wins=0)

    def ranked(self, sight: Sight, whim: Random | None) -> Iterator[Iterable[Move]]:
        space = YukonSpace(sight.position, WEIGHTS)
        if whim:
            if step := _on_a_whim(space, space.start, whim):
                yield space.moves(space.start, step)
            return
        hidden, work = _hidden(space.start), _work(space.start)

        def is_end(state: State) -> bool:
            return _hidden(state) < hidden if hidden else space.is_won(state)

        ends, others = list[Node](), list[Node]()
        for node in islice(explore(space, is_end), 1, POSITIONS if hidden else OPEN_POSITIONS):
            (ends if is_end(node.state) else others).append(node)
            if ends and not hidden:
                break
        for nodes in (ends, others):
            for node in sorted(nodes, key=lambda one: one.step[0] + WEIGHTS.move * one.depth):
                if nodes is ends or _work(node.state) < work:
                    yield node.line(space)

    def play(self, position: Position, whim: Random | None = None) -> tuple[list[Move], bool]:
        """On a whim it leaves the engine out, since grading plays so many games."""
        if not whim:
            return super().play(position)
        space = YukonSpace(position, WEIGHTS)
        state, line = space.start, list[Move]()
        while not space.is_won(state):
            if not (step := _on_a_whim(space, state, whim)):
                return line, False
            line += space.moves(state, step)
            state = space.after(state, step)
        return line, True
