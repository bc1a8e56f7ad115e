from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.engine.deals import FIRST_HAND, LAST_HAND
from games.engine.variants import VARIANTS
from games.management.arguments import check_variant
from games.management.resumable import rows_of
from games.solver import grading
from games.solver.catalogue import Catalogue, catalogue_path
from games.solver.catalogue_job import BadOptionsError, Job, Row


class Command(BaseCommand):
    help = "Solve hands on all cores and write a variant's catalogue. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("variant", nargs="?", default="freecell")
        add("--proven", type=int, help="Stop at this many wins. Not FreeCell.")
        add("--effort", type=int, default=10_000, help="Positions for each hand. Not FreeCell.")
        add("--last", type=int, help="The last hand to try.")
        add("--regrade", action="store_true", help="FreeCell: only check the shipped easy hands.")
        add("--workers", type=int)
        add("--progress", type=Path, help="Delete it to start over.")
        add("--output", type=Path)

    def handle(self, *args: Any, variant: str, last: int | None, **options: Any) -> None:
        check_variant(variant)
        if last is not None and not FIRST_HAND <= last <= LAST_HAND:
            raise CommandError(f"--last must be from {FIRST_HAND} to {LAST_HAND}")
        try:
            made = _builder(variant)(_Job(variant, last, options, self))
            path = options["output"] or catalogue_path(variant)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(made.packed())
        except (BadOptionsError, OSError) as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped; run it again to go on") from None


def _builder(variant: str) -> Callable[[Job], Catalogue]:
    own = f"games.solver.{VARIANTS[variant].game}.grading"
    return import_module(own).build if find_spec(own) else grading.build


class _Job(Job):
    def __init__(
        self, variant: str, last: int | None, options: dict[str, Any], command: Command
    ) -> None:
        self.variant, self.last, self.options, self.stdout = variant, last, options, command.stdout
        self.proven, self.effort = options["proven"], options["effort"]
        self.regrade, self.replaces_shipped = options["regrade"], not options["output"]

    @contextmanager
    def rows(
        self, work: Callable[[int], Row], hands: Sequence[int], name: str, part: str = ""
    ) -> Iterator[Iterator[Row]]:
        progress = self.options["progress"] or settings.DATA_DIR / f"{self.variant}-{name}.jsonl"
        if part:
            progress = progress.with_suffix(f".{part}.jsonl")
        with rows_of(work, hands, progress, self.options["workers"]) as rows:
            total = None if self.proven else len(hands)
            yield iter(tqdm(rows, total=total, unit=" hands", mininterval=1))

    def report(self, text: str) -> None:
        self.stdout.write(text)
