from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from freecell_site.assets.storage import collect_if_changed
from freecell_site.deployment.proxy_files import write_proxy_files
from freecell_site.lib.commands import require_database
from freecell_site.runtime.checks import require_settings
from freecell_site.runtime.known_key import remember_key, require_known_key


class Command(BaseCommand):
    help = "Check the settings, back up and migrate the database, and collect the static files."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--new-secret-key",
            action="store_true",
            help="Give up the key that the database knows, and with it "
            "guests, saved games and the staff's authenticator apps.",
        )
        parser.add_argument(
            "--proxy-dir", type=Path, help="Write a Caddyfile there, and the files that it serves."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        require_settings()
        require_database()
        if not options["new_secret_key"]:
            require_known_key()
        call_command("migrate", interactive=False, verbosity=0)
        remember_key()
        collect_if_changed()
        if folder := options["proxy_dir"]:
            try:
                write_proxy_files(folder.resolve())
            except OSError as error:
                raise CommandError(f"Cannot write to {folder}: {error.strerror}") from None
