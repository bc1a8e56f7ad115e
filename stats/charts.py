"""The geometry of the small charts, in whole units that no locale will respell."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from stats.comparison import Comparison

WIDTH, HEIGHT = 300, 50
BINS = 20


class Bar(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    value: int


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    last_seconds: int
    mark_x: int = 0


def _bars(values: Sequence[int]) -> list[Bar]:
    step, tallest = WIDTH // max(len(values), BINS), max(*values, 1)
    heights = [max(HEIGHT * value // tallest, 2) if value else 0 for value in values]
    return [
        Bar(index * step + 1, HEIGHT - height, step - 2, height, value)
        for index, (height, value) in enumerate(zip(heights, values, strict=True))
    ]


def times_chart(comparison: Comparison) -> Chart:
    """People by their time. The last bar also holds the slow tail."""
    others = comparison.others
    step = max(others.time_within(0.95), comparison.seconds) // BINS + 1
    within = [0, *(others.at_most(edge * step - 1) for edge in range(1, BINS)), others.people]
    counts = [after - before for before, after in pairwise(within)]
    return Chart(_bars(counts), step * BINS, WIDTH * comparison.seconds // (step * BINS))


def recent_chart(seconds: Sequence[int]) -> Chart:
    return Chart(_bars(seconds), max(seconds))


def bar_percent(value: int, whole: int) -> int:
    """A bar's length. One win in a thousand still shows."""
    return max(100 * value // whole, 2) if value else 0
