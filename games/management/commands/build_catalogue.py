from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.engine.deals import FIRST_HAND, LAST_HAND
from games.management.arguments import check_variant
from games.management.resumable import Row, rows_of
from games.solver.catalogue import LOST, Catalogue, catalogue, catalogue_path
from games.solver.fewer_cells import (
    LAST_SURVEYED,
    catalogue_with_losses,
    easy_hands,
    regraded,
    spares_a_cell,
    survey_with,
)
from games.solver.grading import Grade, graded_catalogue, regrade
from games.solver.solve import FEWER_CELLS
from games.solver.survey import Survey, catalogue_of, survey

SURVEYED = ("freecell", *FEWER_CELLS)
"""Their hands get pars. Those of the other variants are graded by a simulated player."""


class Command(BaseCommand):
    help = "Solve hands on all cores and write a variant's catalogue. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("variant", nargs="?", default="freecell")
        add("--proven", type=int, help="Stop at this many wins. Not FreeCell.")
        add("--effort", type=int, default=2000, help="Positions for each hand. Not FreeCell.")
        add("--last", type=int, help="The last hand to try.")
        add("--regrade", action="store_true", help="FreeCell: only check the shipped easy hands.")
        add("--workers", type=int)
        add("--progress", type=Path, help="Delete it to start over.")
        add("--output", type=Path)

    def handle(
        self, *args: Any, variant: str, proven: int | None, last: int | None, **options: Any
    ) -> None:
        check_variant(variant)
        last = _whole(variant) if last is None else last
        _check_options(variant, proven, last, options)
        try:
            made = self.build(variant, proven, last, options)
            (options["output"] or catalogue_path(variant)).write_bytes(made.packed())
        except OSError as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped; run it again to go on") from None

    def build(
        self, variant: str, proven: int | None, last: int, options: dict[str, Any]
    ) -> Catalogue:
        effort, workers, hands = options["effort"], options["workers"], range(FIRST_HAND, last + 1)
        name = f"{variant}-survey" if variant in SURVEYED else f"{variant}-grades-{effort}"
        progress = options["progress"] or Path(settings.DATA_DIR) / f"{name}.jsonl"
        if variant not in SURVEYED:
            with rows_of(partial(regrade, variant, effort), hands, progress, workers) as rows:
                return self.first_proofs(rows, proven)
        if variant in FEWER_CELLS:
            with rows_of(partial(survey_with, variant), hands, progress, workers) as rows:
                return self.with_fewer_cells(rows, last)
        if options["regrade"]:
            made = catalogue(variant)
        else:
            with rows_of(survey, hands, progress, workers) as rows:
                made = self.every_hand(rows, last)
        easy = [hand for hand in easy_hands(made) if hand <= last]
        with rows_of(spares_a_cell, easy, progress.with_suffix(".easy.jsonl"), workers) as rows:
            return self.without_tight_easy_hands(made, rows, len(easy))

    def every_hand(self, rows: Iterator[Row], last: int) -> Catalogue:
        surveys = [Survey(*row) for row in tqdm(rows, total=last, unit=" hands")]
        pars = [one.par for one in surveys if one.par]
        lost = [one.hand for one in surveys if not one.par]
        self.stdout.write(f"{len(pars)} won, with a mean par of {mean(pars):.2f}; lost: {lost}")
        return catalogue_of(surveys)

    def with_fewer_cells(self, rows: Iterator[Row], last: int) -> Catalogue:
        made = catalogue_with_losses(
            [Survey(*row) for row in tqdm(rows, total=last, unit=" hands")]
        )
        won, lost = made.proven_count, made.levels.count(LOST)
        self.stdout.write(f"{won} won, {lost} lost, {last - won - lost} undecided")
        return made

    def without_tight_easy_hands(
        self, known: Catalogue, rows: Iterator[Row], count: int
    ) -> Catalogue:
        tight = [hand for hand, is_won in tqdm(rows, total=count, unit=" hands") if not is_won]
        self.stdout.write(f"{len(tight)} easy hands, not won with three cells, are now medium")
        return regraded(known, tight)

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


def _whole(variant: str) -> int:
    return LAST_SURVEYED if variant in FEWER_CELLS else LAST_HAND


def _check_options(variant: str, proven: int | None, last: int, options: dict[str, Any]) -> None:
    if not FIRST_HAND <= last <= LAST_HAND:
        raise CommandError(f"--last must be from {FIRST_HAND} to {LAST_HAND}")
    if options["regrade"] and variant != "freecell":
        raise CommandError("Only freecell takes --regrade")
    if variant not in SURVEYED:
        if not proven and last == LAST_HAND:
            raise CommandError("Klondike and Spider need --last or --proven")
    elif proven:
        raise CommandError("FreeCell is surveyed whole, so it takes no --proven")
    elif last < _whole(variant) and not options["output"]:
        raise CommandError("A partial catalogue needs --output, to spare the shipped one")
