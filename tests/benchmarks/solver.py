"""The FreeCell solver beside fc-solve, on hands below 50,000, which tuning does not use."""

import json
import os
import random
import subprocess
import time
from statistics import mean, median, quantiles

from games.engine.freecell import FreeCell
from games.solver.catalogue import catalogue, catalogue_path
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from tests import fc_solve
from tests.benchmarks.figures import Figure
from tests.hands import wandering
from tests.servers import MANAGE

FRESH, MIDWAY = range(1, 1001), range(20_001, 22_001)


def p95(values):
    return quantiles(values, n=20)[-1]


def fresh_hands():
    ours, theirs, lengths = [], [], []
    for deal in map(FreeCell().deal, FRESH):
        started = time.process_time()
        lengths.append(len(solve("freecell", deal, Budget()).line))
        ours.append((time.process_time() - started) * 1000)
        theirs.append(fc_solve.run(deal, *fc_solve.FAST, "-m", "-snx")[1] * 1000)
    assert all(lengths)
    for name, measure, most in [("median", median, 2), ("p95", p95, 5)]:
        yield Figure(f"Fresh hand, {name} CPU", measure(ours), "ms")
        name = f"  against an fc-solve -l lg process ({measure(theirs):.2f} ms)"
        yield Figure(name, measure(ours) / measure(theirs), "x", at_most=most)
    yield Figure("Mean moves", mean(lengths), at_most=44)


def mid_game():
    chance, verdicts, contradicted, unjudged = random.Random(1), [], 0, 0
    for hand in MIDWAY:
        line = solve("freecell", FreeCell().deal(hand), Budget()).line
        start = wandering(hand, chance, line).position
        verdicts.append(solve("freecell", start, Budget(seconds=1)).verdict)
        if verdicts[-1] is not Verdict.UNKNOWN:
            theirs = fc_solve.verdict(start, most=500_000)
            unjudged += theirs == "unknown"
            contradicted += theirs not in ("unknown", verdicts[-1])
    decided = 100 - 100 * verdicts.count(Verdict.UNKNOWN) / len(verdicts)
    name = f"Decided in 1 s, of {len(verdicts)} mid-game ({verdicts.count(Verdict.LOST)} lost)"
    yield Figure(name, decided, "%", at_least=99.5)
    yield Figure(f"Contradicted by fc-solve ({unjudged} too long for it)", contradicted, at_most=0)


def the_lost_hand():
    process = subprocess.Popen([*MANAGE, "solve", "freecell", "11982"], stdout=subprocess.PIPE)
    answer, usage = json.loads(process.stdout.read()), os.wait4(process.pid, 0)[2]
    assert answer["verdict"] == "lost"
    theirs = median(fc_solve.run(FreeCell().deal(11982), *fc_solve.EXACT)[1] for _ in range(3))
    yield Figure("Proof of 11982", answer["cpu_ms"] / 1000, "s")
    yield Figure(
        f"  against fc-solve ({theirs:.2f} s)", answer["cpu_ms"] / 1000 / theirs, "x", at_most=25
    )
    yield Figure("  peak memory of the whole command", usage.ru_maxrss / 1024, "MB", at_most=200)


def measure():
    yield from fresh_hands()
    yield from mid_game()
    yield from the_lost_hand()
    pars = [par for par in catalogue("freecell").pars if par]
    yield Figure("Catalogue: hands won", len(pars), at_least=99_998)
    yield Figure("  mean par", mean(pars), at_most=41)
    yield Figure("  lines for slow hands", len(catalogue("freecell").lines))
    yield Figure("  size", catalogue_path("freecell").stat().st_size, "bytes", at_most=1_000_000)
