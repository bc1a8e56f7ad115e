from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, connection

from freecell_site.assets.storage import collect_if_changed
from freecell_site.runtime.checks import require_settings


class Command(BaseCommand):
    help = "Check the settings, migrate the database and collect the static files."

    def handle(self, *args: Any, **options: Any) -> None:
        require_settings()
        try:
            connection.ensure_connection()
        except OperationalError as error:
            reason = str(error).splitlines()[0]
            raise CommandError(f"Cannot reach the database of DATABASE_URL: {reason}") from None
        call_command("migrate", interactive=False, verbosity=0)
        collect_if_changed()
