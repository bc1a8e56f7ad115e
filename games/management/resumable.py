"""Works through many hands on all cores, with a progress file that lets a stopped run go on."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import Pool
from pathlib import Path
from typing import Any

Row = Sequence[Any]
"""A hand, then what was found out about it."""


@contextmanager
def rows_of(
    work: Callable[[int], Row], hands: Sequence[int], progress: Path, workers: int | None
) -> Iterator[Iterator[Row]]:
    """A row for each hand in order: from the progress file if it is there, or else worked out."""
    # A run that was killed may have left half a line, which is dropped.
    whole = progress.read_bytes().rpartition(b"\n")[0] if progress.exists() else b""
    done: dict[int, Row] = {row[0]: row for row in map(json.loads, whole.splitlines())}
    with Pool(workers) as pool, progress.open("a", buffering=1) as log:
        log.truncate(len(whole) + bool(whole))
        fresh = pool.imap(work, [hand for hand in hands if hand not in done], chunksize=4)

        def row_of(hand: int) -> Row:
            if hand in done:
                return done[hand]
            print(json.dumps(row := next(fresh)), file=log)
            return row

        yield map(row_of, hands)
