"""Works through many hands on all cores, with a progress file that lets a stopped run go on."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import Pool
from pathlib import Path

from django.core.management.base import CommandError

from games.solver.catalogue_job import Row

_LONGEST_ROW = 100_000
"""Bytes."""


@contextmanager
def rows_of(
    work: Callable[[int], Row], hands: Sequence[int], progress: Path, workers: int | None
) -> Iterator[Iterator[Row]]:
    """A row for each hand in order: from the progress file if it is there, or else worked out."""
    done, size = _kept_in(progress) if progress.exists() else ({}, 0)
    with Pool(workers) as pool, progress.open("a", buffering=1) as log:
        log.truncate(size)
        fresh = pool.imap(work, [hand for hand in hands if hand not in done], chunksize=4)

        def row_of(hand: int) -> Row:
            if hand in done:
                return done[hand]
            print(json.dumps(row := next(fresh)), file=log)
            return row

        yield map(row_of, hands)


def _kept_in(progress: Path) -> tuple[dict[int, Row], int]:
    """The rows, and their size. A run that was killed may have left half a line after them."""
    done: dict[int, Row] = {}
    size = 0
    with progress.open("rb") as file:
        while line := file.readline(_LONGEST_ROW):
            is_half = not line.endswith(b"\n") and len(line) < _LONGEST_ROW
            if is_half and line.startswith(b"["):
                break
            try:
                row = json.loads(line)
            except (ValueError, RecursionError):
                row = None
            match row:
                case [int(hand), _, *_]:
                    done[hand] = row
                    size += len(line)
                case _:
                    raise CommandError(
                        f"{progress} is not a progress file: name another, or delete it"
                    )
    return done, size
