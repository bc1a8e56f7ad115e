"""Pyramid's solver. PYRAMID_DECKS may name a file of known answers to check it against: on each
line, the fewest moves that win or 0, and then a deck."""

import os
from pathlib import Path
from statistics import median

from games.engine.cards import BY_CODE
from games.engine.variants import VARIANTS
from games.solver.search import Verdict
from tests.benchmarks.deciding import figures, share, solved
from tests.benchmarks.figures import Figure


def known_decks(path):
    rows = [line.split() for line in Path(path).read_text().splitlines()]
    deals = (VARIANTS["pyramid"].lay_out([BY_CODE[code] for code in row[1:]]) for row in rows)
    findings, times = zip(*solved("pyramid", deals), strict=True)
    pairs = [(int(row[0]), found) for row, found in zip(rows, findings, strict=True)]
    decided = [(fewest, found) for fewest, found in pairs if found.verdict is not Verdict.UNKNOWN]
    yield Figure(
        f"Decided, of {len(rows):,} known decks", 100 * len(decided) / len(rows), "%", None, 90
    )
    won = share(bool(found.line) for fewest, found in pairs if fewest)
    yield Figure("  of those that can be won", won, "%", at_least=99)
    wrong = sum(bool(fewest) != bool(found.line) for fewest, found in decided)
    yield Figure("  contradicted", wrong, at_most=0)
    short = sum(0 < len(found.line) < fewest for fewest, found in decided)
    yield Figure("  shorter than the fewest", short, at_most=0)
    yield Figure("  median time", 1000 * median(times), "ms")


def measure():
    if path := os.environ.get("PYRAMID_DECKS"):
        yield from known_decks(path)
    yield from figures("pyramid", least_decided=90)
