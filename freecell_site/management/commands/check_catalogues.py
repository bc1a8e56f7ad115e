from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from freecell_site.i18n import report
from freecell_site.i18n.checks import is_shown, problems
from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import read_po

NEXT_TEXTS = 10


class Command(BaseCommand):
    help = (
        "Show each language's progress, the texts to do first, and the translations that cannot "
        "be used. Ukrainian must also be whole and reviewed."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", nargs="?", help="Only this language, such as pl.")
        parser.add_argument("--all", action="store_true", help="List every text that is left.")

    def handle(self, *args: Any, **options: Any) -> None:
        files = po_paths(settings.CATALOGUE_DIR)
        code = options.get("code")
        chosen = [to_locale(code.replace("_", "-"))] if code else list(files)
        if chosen[0] not in files:
            raise CommandError(f"There is no file for {code!r}. There are: {', '.join(files)}")
        found, english = [], source_messages(settings.BASE_DIR)
        for locale in chosen:
            own, strings = read_po(files[locale]), read_po(files["uk"])
            warnings = list(report.too_long(own, strings))
            if locale == "uk":
                self.stdout.write(f"uk: {sum(map(is_shown, own))} of {len(own)} translated.")
                found += [f"uk: {problem}" for problem in problems(own, all_of=english)]
            else:
                found += [f"{locale}: {problem}" for problem in problems(own, part_of=english)]
                warnings += report.reviews(own)
                whole = merged(own, strings)
                most = len(whole) if options.get("all") else NEXT_TEXTS
                lines = [*report.progress(whole, own), *report.next_texts(whole, own, most)]
                self.stdout.write(f"{locale}: " + "\n".join(lines))
            for warning in warnings:
                self.stdout.write(f"{locale}: {warning}")
        self.stdout.write("\n".join(found) or "Every translation is in order.")
        if found:
            raise CommandError(f"Translations to correct: {len(found)}")
