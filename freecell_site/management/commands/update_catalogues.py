from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import read_po


class Command(BaseCommand):
    help = "Bring every catalogue in locale/ into step with the source. Needs bin/test's set-up."

    def handle(self, *args: Any, **options: Any) -> None:
        for locale, path in po_paths(settings.CATALOGUE_DIR).items():
            updated = merged(read_po(path), source_messages(settings.BASE_DIR))
            updated.save(str(path))
            self.stdout.write(f"{locale}: {len(updated.untranslated_entries())} to translate")
