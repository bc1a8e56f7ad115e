"""Tunes the FreeCell weights by CMA-ES: `python -m tests.tuning.freecell --help`.

It counts positions rather than seconds, so a run is repeatable. It uses hands from 50,000 up;
the benchmarks use lower ones.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import islice
from statistics import mean

import cma

from games.engine.freecell import FreeCell
from games.solver.freecell import weights
from games.solver.freecell.space import FreeCellSpace
from games.solver.search import Budget, search

HANDS = range(50_000, 100_000)
GIVEN_UP_MOVES = 54
MOVE_COST = 4.8  # Only the ratios matter, so this one stays fixed.


@cache
def deal(hand, cells=4):
    return FreeCell(cells=cells).deal(hand)


def winnable(cells):
    """With fewer cells many hands are lost, and those teach nothing."""
    spaces = ((hand, FreeCellSpace(deal(hand, cells), weights.QUICK)) for hand in HANDS)
    won = (hand for hand, space in spaces if search(space, Budget(), 30_000).line)
    return HANDS if cells == 4 else list(islice(won, 500))


def with_move_cost(values):
    return weights.Weights(MOVE_COST, *(round(float(value), 2) for value in values))


def trial(values, hands, most, cells):
    """Mean moves, and mean positions examined."""
    budget, opinion = Budget(), with_move_cost(values)
    found = [search(FreeCellSpace(deal(hand, cells), opinion), budget, most) for hand in hands]
    return mean(len(one.line) or GIVEN_UP_MOVES for one in found), budget.examined / len(hands)


def tune(start, among, options):
    """Prints each generation's weights, and returns the last."""
    scales = [max(abs(value), 1) for value in start]
    settings = {"seed": options.seed, "verbose": -9, "popsize": 14, "CMA_stds": scales}
    strategy, chance = cma.CMAEvolutionStrategy(start, 0.25, settings), random.Random(options.seed)
    with ProcessPoolExecutor() as pool:
        for _ in range(options.generations):
            hands, candidates = chance.sample(among, options.hands), strategy.ask()
            one = partial(trial, hands=hands, most=options.most, cells=options.cells)
            figures = list(pool.map(one, candidates))
            costs = [moves + work / options.positions_per_move for moves, work in figures]
            strategy.tell(candidates, costs)
            moves, work = map(mean, zip(*figures, strict=True))
            best = with_move_cost(strategy.result.xfavorite)
            print(f"{moves:.1f} moves, {work:.0f} positions: {tuple(best)}", flush=True)
    return best


def arguments():
    parser = argparse.ArgumentParser()
    parser.add_argument(
        "--start", default="QUICK", help="A name in the solver's freecell/weights.py."
    )
    parser.add_argument("--positions-per-move", type=float, default=25, help="The rate of trade.")
    parser.add_argument("--most", type=int, default=500, help="Positions before giving up.")
    parser.add_argument("--hands", type=int, default=150)
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--cells", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    return parser


if __name__ == "__main__":
    options = arguments().parse_args()
    tune(getattr(weights, options.start)[1:], winnable(options.cells), options)
