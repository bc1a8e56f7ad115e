from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from freecell_site.backups.database import BackupError
from freecell_site.backups.folder import Reason
from freecell_site.backups.making import back_up


class Command(BaseCommand):
    help = "Write a backup to a new file, and print its path. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", nargs="?", type=Path, help="By default, DATA_DIR/backups.")

    def handle(self, *args: Any, folder: Path | None, **options: Any) -> None:
        try:
            path = back_up(Reason.ASKED, folder and folder.expanduser().resolve())
        except BackupError as error:
            raise CommandError(f"No backup was made. {error}") from None
        self.stdout.write(str(path))
