"""Tries out Klondike's search: `python -m tests.tuning.klondike --help`.

It counts positions rather than seconds, so a run is repeatable. It uses hands from 50,000 up;
the benchmarks use lower ones.
"""

import argparse
import time
from collections import Counter

from games.engine.variants import VARIANTS
from games.solver.klondike.space import KlondikeSpace
from games.solver.klondike.weights import Breadth, restart
from games.solver.search import Budget, search
from games.solver.solve import solve

FIRST_HAND = 50_000


def changes_in(text):
    pairs = (pair.split("=") for pair in text.split(","))
    return {name: float(value) for name, value in pairs}


def report(label, judge, deals, effort):
    """Returns the positions that each deal took."""
    budgets, started = [Budget(effort=effort) for _ in deals], time.process_time()
    verdicts = Counter(found.verdict.value for found in map(judge, deals, budgets))
    work, seconds = [budget.examined for budget in budgets], time.process_time() - started
    print(f"{label}: {dict(verdicts)}, {sum(work)} positions, {seconds:.1f} CPU s", flush=True)
    return work


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument(
        "changes",
        nargs="*",
        type=changes_in,
        help="Each, such as rivalry=20,crowding=5, is tried as one restart on the hard hands.",
    )
    parser.add_argument("--variant", default="klondike-turn-3")
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--effort", type=int, default=12_000, help="Positions for the schedule.")
    parser.add_argument("--most", type=int, default=1000, help="Positions for one restart.")
    options = parser.parse_args()

    rules = VARIANTS[options.variant]
    deals = [rules.deal(FIRST_HAND + n) for n in range(options.hands)]
    work = report("schedule", lambda *both: solve(options.variant, *both), deals, options.effort)
    hard = [deal for deal, n in zip(deals, work, strict=True) if options.most < n < options.effort]
    for changes in [{}, *options.changes] if options.changes else []:
        weights = restart(rules.turn, 1)._replace(**changes)

        def one_restart(deal, budget, weights=weights):
            return search(KlondikeSpace(rules, deal, Breadth.NARROW, weights), budget, options.most)

        report(changes or "unchanged", one_restart, hard, options.most)


if __name__ == "__main__":
    main()
