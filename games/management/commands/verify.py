import json
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from games.engine.deals import LAST_PRO_HAND, BadHandError, read_hand_number
from games.management.arguments import MAX_HANDS, file_text
from games.reading.dialects import RULES
from games.reading.solutions import Solution, each_solution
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
        if not text or text.isspace():
            raise CommandError(f"{file} is empty")
        try:
            asked = hand and read_hand_number(hand, LAST_PRO_HAND)
            # The whole file is looked through first, so that a refusal is all that is printed.
            headers = [one.hand for one in islice(each_solution(text), MAX_HANDS + 1)]
        except (BadHandError, UnreadableError) as error:
            raise CommandError(error) from None
        if len(headers) > MAX_HANDS:
            raise CommandError(f"Give at most {MAX_HANDS:,} hands at a time")
        if headers[0] is None and hand is None:
            raise CommandError("Put a line such as #617 above the moves, or give --hand")
        wins = []
        for solution in each_solution(text):
            solution.hand = solution.hand or hand
            verdict = _verdict(solution)
            if not asked or verdict["hand"] == asked:
                self.stdout.write(json.dumps(verdict, ensure_ascii=False))
                wins.append(verdict["won"])
        if not wins:
            raise CommandError(f"{file} has no solution of hand {asked}")
        if not all(wins):
            raise CommandError(f"{wins.count(False)} of {len(wins)} did not win")


def _verdict(solution: Solution) -> dict[str, Any]:
    hand = None
    try:
        hand = read_hand_number(solution.hand or "", LAST_PRO_HAND)
        replay = solution.replay(RULES.deal(hand, LAST_PRO_HAND))
    except (BadHandError, UnreadableError) as error:
        return {"hand": hand, "won": False, "error": str(error)}
    return {"hand": hand, "won": replay.won, "error": replay.error or None}
