"""The geometry of the small charts, in whole units that no locale will respell."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from games.models import Result
from games.solver.catalogue import catalogue
from stats.comparison import Comparison

WIDTH, HEIGHT = 300, 50
BINS = 20
FEWEST_BARS = 8
"""A chart of fewer leaves room for this many, so that its bars stay slim."""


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
    mark_x: int


def _bars(values: Sequence[int], tallest: int) -> list[Bar]:
    step = WIDTH // max(len(values), FEWEST_BARS)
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
    return Chart(
        _bars(counts, max(*counts, 1)), step * BINS, WIDTH * comparison.seconds // (step * BINS)
    )


class WinBar(NamedTuple):
    bar: Bar
    is_helped: bool
    par: int
    par_y: int


class WinsChart(NamedTuple):
    bars: list[WinBar]
    top: int

    @property
    def has_par(self) -> bool:
        return any(one.par for one in self.bars)

    @property
    def has_helped(self) -> bool:
        return any(one.is_helped for one in self.bars)


def wins_charts(wins: Sequence[Result], variant: str) -> dict[str, WinsChart]:
    """A bar for each win. One win alone shows no progress."""
    if len(wins) < 2:
        return {}
    pars = [catalogue(variant).par(win.hand, win.autoplay) for win in wins]
    return {
        "times": _wins_chart(wins, [win.seconds for win in wins], [0] * len(wins)),
        "moves": _wins_chart(wins, [win.moves for win in wins], pars),
    }


def _wins_chart(wins: Sequence[Result], values: list[int], pars: list[int]) -> WinsChart:
    top = max(*values, *pars, 1)
    bars = zip(_bars(values, top), wins, pars, strict=True)
    return WinsChart(
        [WinBar(bar, win.helped, par, HEIGHT - HEIGHT * par // top) for bar, win, par in bars], top
    )


def bar_percent(value: int, whole: int) -> int:
    """A bar's length. One win in a thousand still shows."""
    return max(100 * value // whole, 2) if value else 0
