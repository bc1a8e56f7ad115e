"""A set of people's times, packed so that a question about it needs no unpacking."""

import struct
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap

from stats.models import MEDIANS

_ROW = struct.Struct("<II")
"""A time in seconds, and how many people took that long or less."""


def times_by_hand(wins: str) -> dict[int, int]:
    """A Sample's time on each hand, and its median under MEDIANS."""
    numbers = list(map(int, wins.split()))
    times = dict(zip(numbers[::2], numbers[1::2], strict=True))
    ordered, middle = sorted(numbers[1::2]), len(times) // 2
    # A median that ends in a half is rounded up, which keeps "slower than n seconds" exact.
    times[MEDIANS] = (ordered[middle] + ordered[~middle] + 1) // 2
    return times


def pack_times(counts: Iterable[tuple[int, int]]) -> tuple[bytes, int]:
    """Takes (seconds, people) in rising order. Also returns how many people there are."""
    rows, people = [], 0
    for seconds, count in counts:
        people += count
        rows.append(_ROW.pack(seconds, people))
    return b"".join(rows), people


def unpack_times(packed: bytes) -> Counter[int]:
    """How many people took each time."""
    counts, before = Counter[int](), 0
    for seconds, people in _ROW.iter_unpack(packed):
        counts[seconds], before = people - before, people
    return counts


@dataclass(frozen=True)
class Times:
    packed: bytes
    left_out: Sequence[int] = ()
    """Times in `packed` that are the asker's own."""

    def _row(self, index: int) -> tuple[int, ...]:
        return _ROW.unpack_from(self.packed, index * _ROW.size) if index >= 0 else (0, 0)

    @property
    def _rows(self) -> range:
        return range(len(self.packed) // _ROW.size)

    @property
    def people(self) -> int:
        return self._row(len(self._rows) - 1)[1] - len(self.left_out)

    def at_most(self, seconds: int) -> int:
        """How many people took that long or less."""
        index = bisect_right(self._rows, seconds, key=lambda row: self._row(row)[0]) - 1
        return self._row(index)[1] - sum(own <= seconds for own in self.left_out)

    def with_time(self, seconds: int) -> "Times":
        """One more person. Those who were quicker are not unpacked."""
        cut = bisect_left(self._rows, seconds, key=lambda row: self._row(row)[0]) * _ROW.size
        rest = [(time, people + 1) for time, people in _ROW.iter_unpack(self.packed[cut:])]
        if not rest or rest[0][0] != seconds:
            rest.insert(0, (seconds, self.at_most(seconds) + 1))
        return Times(self.packed[:cut] + b"".join(starmap(_ROW.pack, rest)))

    @property
    def median(self) -> int:
        """Rounded down."""
        low, high = (
            self._row(bisect_right(self._rows, place, key=lambda row: self._row(row)[1]))[0]
            for place in ((self.people - 1) // 2, self.people // 2)
        )
        return (low + high) // 2

    def time_within(self, share: float) -> int:
        """About the time within which that share of people finished."""
        index = bisect_right(self._rows, share * self.people, key=lambda row: self._row(row)[1])
        return self._row(min(index, len(self._rows) - 1))[0]
