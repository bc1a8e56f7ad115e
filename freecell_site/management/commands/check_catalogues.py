from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from freecell_site.i18n.checks import problems
from freecell_site.i18n.compile import po_paths
from freecell_site.i18n.po_files import read_po


class Command(BaseCommand):
    help = "List the translations that cannot be used, and why. Ukrainian must also be whole."

    def handle(self, *args: Any, **options: Any) -> None:
        files = po_paths(settings.CATALOGUE_DIR)
        ukrainian = read_po(files.pop("uk"))
        found = [f"uk: {problem}" for problem in problems(ukrainian)]
        for locale, path in files.items():
            catalogue = read_po(path)
            found += [f"{locale}: {problem}" for problem in problems(catalogue, part_of=ukrainian)]
            done = len(catalogue.translated_entries())
            self.stdout.write(f"{locale}: {done} of {len(ukrainian)} translated")
        self.stdout.write("\n".join(found) or "Every translation is in order.")
        if found:
            raise CommandError(f"Translations to correct: {len(found)}")
