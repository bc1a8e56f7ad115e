"""What is known in advance about a variant's hands. docs/solver.md has the layout and method."""

import lzma
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from games.engine.deals import LAST_HAND
from games.engine.packing import unpack_moves
from games.engine.position import Move

FOLDER = Path(__file__).with_name("catalogues")
SIZE = LAST_HAND + 1
LEVELS = (1, 2, 3, 4)
"""From easy to very hard."""
UNGRADED = 5
"""Proven winnable, with no level."""


@dataclass(frozen=True)
class Catalogue:
    pars: bytes
    levels: bytes
    """Both have a byte for each hand, which is 0 where nothing is proven."""
    lines: dict[int, str]
    """Packed lines, for the hands that a request could not be sure to solve."""

    def is_proven(self, hand: int) -> bool:
        return self.levels[hand] > 0

    def line(self, hand: int) -> tuple[Move, ...]:
        return tuple(unpack_moves(self.lines.get(hand, "")))

    @cached_property
    def proven_count(self) -> int:
        return SIZE - self.levels.count(0)

    @cached_property
    def hands_with_lines(self) -> list[int]:
        return list(self.lines)

    @cached_property
    def longest_par(self) -> int:
        return max(self.pars)

    @cached_property
    def is_graded(self) -> bool:
        return LEVELS[0] in self.levels

    @classmethod
    def of_lines(cls, lines: dict[int, str]) -> "Catalogue":
        return cls(bytes(SIZE), bytes(UNGRADED * (hand in lines) for hand in range(SIZE)), lines)

    def packed(self) -> bytes:
        lines = "".join(f"{hand} {line}\n" for hand, line in sorted(self.lines.items()))
        return lzma.compress(self.pars + self.levels + lines.encode())

    @classmethod
    def unpacked(cls, data: bytes) -> "Catalogue":
        raw = lzma.decompress(data)
        rows = (row.split() for row in raw[2 * SIZE :].decode().splitlines())
        return cls(raw[:SIZE], raw[SIZE : 2 * SIZE], {int(hand): line for hand, line in rows})


def catalogue_path(variant: str) -> Path:
    return FOLDER / f"{variant}.xz"


@cache
def catalogue(variant: str) -> Catalogue:
    """A variant that has none yet has nothing proven."""
    path = catalogue_path(variant)
    return Catalogue.unpacked(path.read_bytes()) if path.exists() else Catalogue.of_lines({})
