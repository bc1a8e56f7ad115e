"""A short look ahead over a `Space`, for a coach."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from games.engine.position import Move
from games.solver.search import Space, State, Step

LEAST_GAIN = 0.01


class Node(NamedTuple):
    state: State
    depth: int = 0
    step: Step = ()
    parent: "Node | None" = None

    def line(self, space: Space) -> list[Move]:
        if not self.parent:
            return []
        return [*self.parent.line(space), *space.moves(self.parent.state, self.step)]


def explore(space: Space, is_end: Callable[[State], bool]) -> Iterator[Node]:
    """The start, then the positions that follow, the most promising first. None follows an end."""
    node, seen = Node(space.start), {space.start[0]}
    frontier: list[tuple[float, int, Step, Node]] = []
    while True:
        yield node
        if not is_end(node.state):
            cost, order = space.move_cost * (node.depth + 1), len(seen)
            for step in space.steps(node.state):
                heappush(frontier, (step[0] + cost, order, step, node))
        while frontier:
            _, _, step, parent = heappop(frontier)
            if (state := space.after(parent.state, step))[0] not in seen:
                break
        else:
            return
        seen.add(state[0])
        node = Node(state, parent.depth + 1, step, parent)


def best_lines(space: Space, score: Callable[[State], float], most: int) -> Iterator[list[Move]]:
    """For a game with nothing hidden: a win among so many positions, or else the lines to those
    that score lower than the start."""
    to_beat, better = score(space.start) - LEAST_GAIN, []
    for number, node in zip(range(most), explore(space, space.is_won), strict=False):
        if space.is_won(node.state):
            return iter([node.line(space)])
        if (value := score(node.state)) < to_beat:
            better.append((value + space.move_cost * node.depth, number, node))
    return (node.line(space) for _, _, node in sorted(better))
