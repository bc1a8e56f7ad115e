import json
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import mean
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.engine.deals import FIRST_HAND, LAST_HAND
from games.management.arguments import check_variant
from games.solver.catalogue import Catalogue, catalogue_path
from games.solver.grading import Grade, graded_catalogue, regrade
from games.solver.survey import Survey, catalogue_of, survey

Row = Sequence[Any]
"""A hand, then what was found out about it."""


class Command(BaseCommand):
    help = "Solve hands on all cores and write a variant's catalogue. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("variant", nargs="?", default="freecell")
        add("--proven", type=int, help="Stop at this many wins. Not FreeCell.")
        add("--effort", type=int, default=2000, help="Positions for each hand. Not FreeCell.")
        add("--last", type=int, default=LAST_HAND, help="The last hand to try.")
        add("--workers", type=int)
        add("--progress", type=Path, help="Delete it to start over.")
        add("--output", type=Path)

    def handle(
        self, *args: Any, variant: str, proven: int | None, last: int, **options: Any
    ) -> None:
        check_variant(variant)
        if not FIRST_HAND <= last <= LAST_HAND:
            raise CommandError(f"--last must be from {FIRST_HAND} to {LAST_HAND}")
        is_surveyed = variant == "freecell"
        if is_surveyed and proven:
            raise CommandError("FreeCell is surveyed whole, so it takes no --proven")
        if not is_surveyed and not proven and last == LAST_HAND:
            raise CommandError("Klondike and Spider need --last or --proven")
        if is_surveyed and last < LAST_HAND and not options["output"]:
            raise CommandError("A partial catalogue needs --output, to spare the shipped one")

        name = f"{variant}-survey" if is_surveyed else f"{variant}-grades-{options['effort']}"
        progress = options["progress"] or Path(settings.DATA_DIR) / f"{name}.jsonl"
        work = survey if is_surveyed else partial(regrade, variant, options["effort"])
        try:
            with closing(_rows(work, last, progress, options["workers"])) as rows:
                made = (
                    self.every_hand(rows, last) if is_surveyed else self.first_proofs(rows, proven)
                )
            (options["output"] or catalogue_path(variant)).write_bytes(made.packed())
        except OSError as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped; run it again to go on") from None

    def every_hand(self, rows: Iterator[Row], last: int) -> Catalogue:
        surveys = [Survey(*row) for row in tqdm(rows, total=last, unit=" hands")]
        pars = [one.par for one in surveys if one.par]
        lost = [one.hand for one in surveys if not one.par]
        self.stdout.write(f"{len(pars)} won, with a mean par of {mean(pars):.2f}; lost: {lost}")
        return catalogue_of(surveys)

    def first_proofs(self, rows: Iterator[Row], wanted: int | None) -> Catalogue:
        grades: list[Grade] = []
        for row in tqdm(rows, unit=" hands", mininterval=1):
            if (last := Grade(*row)).line:
                grades.append(last)
            if len(grades) == wanted:
                break
        made = graded_catalogue(grades)
        counts = [made.levels.count(level) for level in made.grades]
        self.stdout.write(f"{len(grades)} proven, of hands up to {last.hand}; by level: {counts}")
        return made


def _rows(
    work: Callable[[int], Row], last: int, progress: Path, workers: int | None
) -> Generator[Row, None, None]:
    """A row for each hand in order: from the progress file if it is there, or else worked out."""
    # A run that was killed may have left half a line, which is dropped.
    whole = progress.read_bytes().rpartition(b"\n")[0] if progress.exists() else b""
    done = {row[0]: row for row in map(json.loads, whole.splitlines())}
    hands = range(FIRST_HAND, last + 1)
    with Pool(workers) as pool, progress.open("a", buffering=1) as log:
        log.truncate(len(whole) + bool(whole))
        fresh = pool.imap(work, [hand for hand in hands if hand not in done], chunksize=4)
        for hand in hands:
            if hand not in done:
                done[hand] = next(fresh)
                print(json.dumps(done[hand]), file=log)
            yield done[hand]
