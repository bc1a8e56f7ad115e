"""Tunes the RESCUERS in games/solver/freecell/weights.py: `python -m tests.tuning.rescuers --help`.

Each is tuned on the hands that the attempts before it leave, and for speed more than for length.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from games.solver.freecell import FIRST_TRY, weights
from games.solver.freecell.space import FreeCellSpace
from games.solver.search import Budget, search
from tests.tuning.freecell import HANDS, arguments, deal, tune

BOLDER = 1.4


def is_solved(opinion, hand):
    return bool(search(FreeCellSpace(deal(hand), opinion), Budget(), FIRST_TRY).line)


def left_by(opinion, hands):
    with ProcessPoolExecutor() as pool:
        solved = pool.map(partial(is_solved, opinion), hands, chunksize=50)
        left = [hand for hand, is_done in zip(hands, solved, strict=True) if not is_done]
    print(f"{tuple(opinion)} leaves {len(left)} of {len(hands)}", flush=True)
    return left


if __name__ == "__main__":
    parser = arguments()
    parser.add_argument("--rescuers", type=int, default=3)
    parser.set_defaults(positions_per_move=3, most=250, hands=60, generations=30)
    options = parser.parse_args()
    start = [value * BOLDER for value in getattr(weights, options.start)[1:]]
    left = left_by(weights.QUICK, HANDS[:10_000])
    for _ in range(options.rescuers):
        left = left_by(tune(start, left, options), left)
