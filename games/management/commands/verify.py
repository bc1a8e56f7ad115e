import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from games.engine.deals import LAST_PRO_HAND, BadHandError, read_hand_number
from games.management.arguments import file_text
from games.reading.dialects import RULES, replay_written
from games.reading.solutions import Solution, split_solutions
from games.reading.text import UnreadableError


class Command(BaseCommand):
    help = "Replay FreeCell solutions, and print a line of JSON for each."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="- is standard input.")
        parser.add_argument("--hand", help="The hand, for moves that have no #N line above them.")

    @translation.override("en")
    def handle(self, *args: Any, file: str, hand: str | None, **options: Any) -> None:
        text = file_text(file)
        if not text.strip():
            raise CommandError(f"{file} is empty")
        solutions = split_solutions(text)
        if solutions[0].hand is None:
            if hand is None:
                raise CommandError("Put a line such as #617 above the moves, or give --hand")
            solutions[0].hand = hand
        try:
            asked = hand and read_hand_number(hand, LAST_PRO_HAND)
        except BadHandError as error:
            raise CommandError(error) from None
        verdicts = [_verdict(solution) for solution in solutions]
        if asked:
            verdicts = [verdict for verdict in verdicts if verdict["hand"] == asked]
            if not verdicts:
                raise CommandError(f"{file} has no solution of hand {asked}")
        self.stdout.write(
            "\n".join(json.dumps(verdict, ensure_ascii=False) for verdict in verdicts)
        )
        if failed := sum(not verdict["won"] for verdict in verdicts):
            raise CommandError(f"{failed} of {len(verdicts)} did not win")


def _verdict(solution: Solution) -> dict[str, Any]:
    hand = None
    try:
        hand = read_hand_number(solution.hand or "", LAST_PRO_HAND)
        replay = replay_written(RULES.deal(hand, LAST_PRO_HAND), solution.moves())
    except (BadHandError, UnreadableError) as error:
        return {"hand": hand, "won": False, "error": str(error)}
    return {"hand": hand, "won": replay.won, "error": replay.error or None}
