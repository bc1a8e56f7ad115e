"""What is known in advance about a variant's hands. docs/solver.md has the layout and method."""

import lzma
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from games.engine.deals import LAST_HAND
from games.engine.packing import unpack_moves
from games.engine.position import Move
from games.engine.variants import VARIANTS

SIZE = LAST_HAND + 1
LEVELS = EASY, MEDIUM, HARD, VERY_HARD = (1, 2, 3, 4)
UNGRADED = 5
"""Proven winnable, with no level."""
LOST = 6
"""In place of a level: every line was tried."""


class _LinesOnDemand(Mapping[int, str]):
    """The lines are nearly all of a file, and only hints read them. So a table does not wait."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def _lines(self) -> dict[int, str]:
        rows = map(str.split, lzma.decompress(self._data)[2 * SIZE :].decode().splitlines())
        return {int(hand): line for hand, line in rows}

    def __getitem__(self, hand: int) -> str:
        return self._lines[hand]

    def __iter__(self) -> Iterator[int]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


@dataclass(frozen=True)
class Catalogue:
    pars: bytes
    levels: bytes
    """Both have a byte for each hand, which is 0 where nothing is proven."""
    lines: Mapping[int, str]
    """Packed lines, for the hands that a request could not be sure to solve."""

    def is_proven(self, hand: int) -> bool:
        return 0 < self.levels[hand] < LOST

    def par(self, hand: int, autoplay: bool) -> int:
        """Or 0. Without autoplay every card takes a move of its own, so par does not apply."""
        return self.pars[hand] if autoplay else 0

    def line(self, hand: int) -> tuple[Move, ...]:
        return tuple(unpack_moves(self.lines.get(hand, "")))

    @cached_property
    def proven_count(self) -> int:
        return SIZE - self.levels.count(0) - self.levels.count(LOST)

    @cached_property
    def longest_par(self) -> int:
        return max(self.pars)

    @cached_property
    def is_graded(self) -> bool:
        return bool(self.grades)

    @cached_property
    def grades(self) -> tuple[int, ...]:
        """The levels from easy to the hardest that any hand has."""
        return LEVELS[: max((level for level in LEVELS if level in self.levels), default=0)]

    def packed(self) -> bytes:
        lines = "".join(f"{hand} {line}\n" for hand, line in sorted(self.lines.items()))
        return lzma.compress(self.pars + self.levels + lines.encode())

    @classmethod
    def unpacked(cls, data: bytes) -> "Catalogue":
        raw = lzma.LZMADecompressor().decompress(data, max_length=2 * SIZE)
        return cls(raw[:SIZE], raw[SIZE:], _LinesOnDemand(data))


def catalogue_path(variant: str) -> Path:
    return Path(__file__).parent / VARIANTS[variant].game / "catalogues" / f"{variant}.xz"


@cache
def catalogue(variant: str) -> Catalogue:
    """A variant that has none yet has nothing proven."""
    path = catalogue_path(variant)
    if not path.exists():
        return Catalogue(bytes(SIZE), bytes(SIZE), {})
    return Catalogue.unpacked(path.read_bytes())


def is_known_lost(variant: str, hand: int) -> bool:
    return catalogue(variant).levels[hand] == LOST or hand in VARIANTS[variant].lost_hands
