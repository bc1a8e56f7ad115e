"""A beam search for Spider that takes one deal at a time.

A deal always makes a position look worse, so best-first search tidies for ever before it. Here
positions compete only with others that have had as many deals.
"""

from collections.abc import Generator
from operator import itemgetter
from typing import Any

from games.engine.position import Move
from games.solver.search import State
from games.solver.spider.space import DEAL, SpiderSpace, Step, can_deal, move_of

SLICE = 25
"""Positions that the beam expands for each one that the search counts: under a millisecond."""
PATIENCE, LAST_PATIENCE = 4, 10
"""Moves without a new best score, after which to deal or, with no stock, to give up."""
DEALS_TRIED = 3
"""For each place in the beam."""
ROUNDING = 1e-6

Node = tuple[float, State, float, Step | None, Any]
"""Score with the cost of the moves so far, state, that cost, and the step from the parent node."""
_SCORE = itemgetter(0)


class Beam:
    """Looks to `search` like a corridor: each step does a slice of the work, and the last one
    holds the whole line. A state is (slices done, the winning node if there is one yet)."""

    is_complete = False
    is_slow = True
    move_cost = 0.0

    def __init__(self, space: SpiderSpace, width: int) -> None:
        self.space, self.width = space, width
        self.start: State = (0, None)
        self._expanded = 0
        self._work = self._play()

    def steps(self, state: State) -> list[tuple[float, Node | None]]:
        try:
            next(self._work)
        except StopIteration as end:
            return [(0.0, end.value)] if end.value else []
        return [(0.0, None)]

    def after(self, state: State, step: tuple[Any, ...]) -> State:
        return state[0] + 1, step[1]

    def is_won(self, state: State) -> bool:
        return state[1] is not None

    def moves(self, state: State, step: tuple[Any, ...]) -> list[Move]:
        line, node = [], step[1]
        while node and node[3]:
            line.append(move_of(node[3]))
            node = node[4]
        return line[::-1]

    def _play(self) -> Generator[None, None, Node | None]:
        space = self.space
        roots: list[Node] = [(space.score(space.start), space.start, 0.0, None, None)]
        while roots:
            reached = yield from self._tidy(roots)
            if not roots[0][1][2]:
                return reached[-1] if space.is_won(reached[-1][1]) else None
            roots = yield from self._deal(reached)
        return None

    def _tidy(self, layer: list[Node]) -> Generator[None, None, list[Node]]:
        """Every node that the beam passes through without dealing. A win comes last."""
        space, width = self.space, self.width
        shifts, after, move_cost = space.shifts, space.after, space.move_cost
        patience = PATIENCE if layer[0][1][2] else LAST_PATIENCE
        reached, seen = layer.copy(), {node[1][0] for node in layer}
        best, idle = float("inf"), 0
        while layer and idle < patience:
            children = []
            for node in layer:
                if steps := shifts(node[1]):
                    cost = node[2] + move_cost
                    children += [(step[0] + cost, step, node) for step in steps]
                elif space.is_won(node[1]):
                    return [node]
                self._expanded += 1
                if self._expanded % SLICE == 0:
                    yield
            children.sort(key=_SCORE)
            layer = []
            for score, step, parent in children:
                state = after(parent[1], step)
                if state[0] not in seen:
                    seen.add(state[0])
                    layer.append((score, state, parent[2] + move_cost, step, parent))
                    if len(layer) == width:
                        break
            reached += layer
            idle += 1
            if layer and (leading := layer[0][0] - layer[0][2]) < best - ROUNDING:
                best, idle = leading, 0
        return reached

    def _deal(self, reached: list[Node]) -> Generator[None, None, list[Node]]:
        """Deals to the best of these nodes, with their empty columns filled."""
        space = self.space
        roots: dict[bytes, Node] = {}
        for node in sorted(reached, key=_SCORE)[: DEALS_TRIED * self.width]:
            while not can_deal(node[1]):
                piles = node[1][1]
                fills = [step for step in space.shifts(node[1]) if not piles[step[2]]]
                step = min(fills)
                node = (0.0, space.after(node[1], step), node[2] + space.move_cost, step, node)
            state = space.dealt(node[1])
            root = (space.score(state) + node[2], state, node[2], (0.0, DEAL, DEAL, 0), node)
            roots.setdefault(state[0], root)
            self._expanded += 1
            if self._expanded % SLICE == 0:
                yield
        return list(roots.values())
