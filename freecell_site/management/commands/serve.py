import os
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connections

from accounts.sign_in.sign_in_codes import remember_address
from freecell_site import environment
from freecell_site.assets.storage import collect_if_changed
from freecell_site.i18n.compile import faults_in
from freecell_site.runtime.checks import require_settings
from freecell_site.runtime.known_key import remember_key, require_known_key
from freecell_site.runtime.ports import TakenPortError, require_free
from freecell_site.runtime.server import serve


class Command(BaseCommand):
    help = "Migrate the database, collect the static files and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="Address to listen on. To play from a phone, give this computer's own.",
        )
        parser.add_argument(
            "--no-migrate",
            action="store_true",
            help="For one of several processes, after `prepare`. It starts with the database down.",
        )

    def handle(self, *args: Any, host: str, port: int, no_migrate: bool, **options: Any) -> None:
        try:
            require_free(host, port)
        except TakenPortError as error:
            raise CommandError(error) from None
        if no_migrate:
            require_settings()
            with suppress(DatabaseError):
                require_known_key()
                remember_key()
            collect_if_changed()
        else:
            call_command("prepare")
        connections.close_all()
        for fault in faults_in(settings.LOCALE_PATHS[0]):
            self.stderr.write(fault)

        address = settings.SITE_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}"
        remember_address(address)
        if not settings.SITE_URL:
            _adopt(address)

        def announce() -> None:
            self.stdout.write(f"Play at {address}/ (Ctrl+C stops the site)")
            self.stdout.flush()

        serve(host, port, settings.WEB_THREADS, announce)


def _adopt(address: str) -> None:
    """The worker is forked with these settings, or where there is no fork, reads its own."""
    os.environ["SITE_URL"] = address
    for name, value in environment.site(address).items():
        setattr(settings, name, value)
