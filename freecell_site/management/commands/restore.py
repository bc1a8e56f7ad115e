from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from freecell_site.backups.database import BackupError
from freecell_site.backups.restoring import STANDARD_INPUT, restore


class Command(BaseCommand):
    help = "Check a backup, back up the present database, and replace it. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="What `backup` wrote, or - for standard input.")
        parser.add_argument(
            "--no-input", "--noinput", action="store_true", help="Do not ask whether to go on."
        )

    def handle(self, *args: Any, file: Path, no_input: bool, **options: Any) -> None:
        def confirm() -> None:
            if not (no_input or self._is_agreed()):
                raise BackupError("The answer was not yes. With --no-input, nothing is asked.")

        name = "Standard input" if file == STANDARD_INPUT else file
        try:
            restore(file.expanduser(), confirm, self.stdout.write)
        except BackupError as error:
            raise CommandError(f"{name} was not restored. {error}") from None
        self.stdout.write("The backup is restored. Start the site as usual.")

    def _is_agreed(self) -> bool:
        name = connection.settings_dict["NAME"]
        with suppress(EOFError):
            answer = input(f"The backup is whole. Replace the database {name}? Type yes: ")
            return answer.strip().lower() in ("yes", "y")
        return False
