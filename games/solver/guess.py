"""A hint without proof: the first move towards the best position that a short look ahead finds."""

from heapq import heappop, heappush
from itertools import count
from math import inf

from games.engine.play import Play
from games.engine.position import Move
from games.solver.search import State, Step
from games.solver.solve import SOLVERS
from games.solver.without_autoplay import overdue_move

LOOK_AHEAD = 40
"""Positions expanded for one hint."""
LOOK_BACK = 300
"""The latest positions of the play, to which a hint never leads back."""
LEAST_GAIN = 0.01


def guess(play: Play) -> Move | None:
    """Moves that can be taken back are offered only on the way to something better."""
    if overdue := overdue_move(play):
        return overdue

    space_at = SOLVERS[play.variant].guess_space
    space, order = space_at(play.position), count()
    seen = {space_at(position).start[0] for position in play.earlier_positions()[-LOOK_BACK:]}
    seen.add(space.start[0])
    frontier: list[tuple[float, int, int, State, Step, Step, float]] = []
    for step in space.steps(space.start):
        heappush(frontier, (step[0], next(order), 1, space.start, step, step, 0))

    best: tuple[float, Step | None] = inf, None
    expanded = 0
    while frontier and expanded < LOOK_AHEAD:
        score, _, depth, parent, step, first, gain = heappop(frontier)
        state = space.after(parent, step)
        if state[0] in seen:
            continue
        if space.is_won(state):
            best = score, first
            break
        seen.add(state[0])
        expanded += 1
        onward = space.steps(state)
        if gain < inf:  # A move with no way back is a change, whatever it scores.
            ways_back = (back for back in onward if space.after(state, back)[0] == parent[0])
            gain += next(ways_back, (inf,))[0] - step[0]
        if gain > LEAST_GAIN and score < best[0]:
            best = score, first
        for following in onward:
            cost = following[0] + space.move_cost * depth
            heappush(frontier, (cost, next(order), depth + 1, state, following, first, gain))
    return next(iter(space.moves(space.start, best[1]))) if best[1] else None
