import json
import time
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from games.engine.notation import write_line
from games.engine.position import Position
from games.engine.rules import OneDeck
from games.engine.variants import VARIANTS
from games.management.arguments import check_variant, dealt_hands, file_text
from games.reading.boards import read_board
from games.reading.decks import read_decks
from games.reading.readings import UpsideDownError
from games.reading.text import UnreadableError
from games.solver.search import Budget, Verdict
from games.solver.solve import solve

MOST_POSITIONS = 2_000_000
WAYS = ("columns", "rows", "columns-turned", "rows-turned")


class Command(BaseCommand):
    help = "Search for a win, and print a line of JSON for each hand."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("variant", help=", ".join(VARIANTS))
        parser.add_argument("hands", nargs="*", metavar="hand", help="A number, or a range: 1-500.")
        parser.add_argument(
            "--board", metavar="FILE", help="A FreeCell position; - is standard input."
        )
        parser.add_argument(
            "--decks", metavar="FILE", help="52 cards on each line, in dealing order."
        )
        parser.add_argument("--way", choices=WAYS, default="", help="How the board's lines run.")
        parser.add_argument("--seconds", type=float, default=30, help="The budget for each hand.")

    def handle(self, *args: Any, variant: str, hands: list[str], **options: Any) -> None:
        board, seconds = options["board"], options["seconds"]
        check_variant(variant)
        if not seconds >= 0:
            raise CommandError(f"--seconds cannot be {seconds}")
        if options["decks"] is not None:
            if hands or board is not None:
                raise CommandError("--decks takes the place of hand numbers and of --board")
            for deal in _deals(variant, options["decks"]):
                self.report(variant, None, deal, seconds)
        elif board is None:
            for hand, deal in dealt_hands(variant, hands):
                self.report(variant, hand, deal, seconds)
        elif hands or variant != "freecell":
            raise CommandError("--board takes a FreeCell position, in place of hand numbers")
        else:
            self.report(variant, None, _board(board, options["way"]), seconds)

    def report(self, variant: str, hand: int | None, position: Position, seconds: float) -> None:
        started = time.process_time()
        found = solve(variant, position, Budget(seconds, MOST_POSITIONS))
        cpu_ms = round((time.process_time() - started) * 1000, 2)
        moves = " ".join(write_line(VARIANTS[variant], position, found.line))
        fields = {"hand": hand, "verdict": found.verdict, "cpu_ms": cpu_ms}
        self.stdout.write(
            json.dumps(fields | {"moves": moves if found.verdict is Verdict.WINNABLE else None})
        )


def _deals(variant: str, name: str) -> Iterator[Position]:
    """The whole file is read first, so a slip in it costs no search."""
    if not isinstance(rules := VARIANTS[variant], OneDeck):
        able = (one for one in VARIANTS if isinstance(VARIANTS[one], OneDeck))
        raise CommandError(f"--decks is for {', '.join(able)}")
    try:
        return map(rules.lay_out, read_decks(file_text(name)))
    except UnreadableError as error:
        raise CommandError(error) from None


@translation.override("en")
def _board(name: str, way: str) -> Position:
    try:
        return read_board(file_text(name), way)
    except UpsideDownError as error:
        raise CommandError(f"{error} Or add --way columns-turned, or --way columns.") from None
    except UnreadableError as error:
        raise CommandError(error) from None
