from typing import Any

import polib
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from freecell_site.i18n.checks import heading, is_shown, key, problems
from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.drafts import is_prose, is_public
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
            own = read_po(files[locale])
            if locale == "uk":
                self.stdout.write(f"uk: {sum(map(is_shown, own))} of {len(own)} translated.")
                found += [f"uk: {problem}" for problem in problems(own, all_of=english)]
            else:
                found += [f"{locale}: {problem}" for problem in problems(own, part_of=english)]
                whole = merged(own, read_po(files["uk"]))
                self.show_progress(locale, whole, own, None if options["all"] else NEXT_TEXTS)
        self.stdout.write("\n".join(found) or "Every translation is in order.")
        if found:
            raise CommandError(f"Translations to correct: {len(found)}")

    def show_progress(
        self, locale: str, whole: polib.POFile, own: polib.POFile, most: int | None
    ) -> None:
        gaps = [entry for entry in whole if not is_shown(entry)]
        state = "It is public" if is_public(whole, own) else "It is a draft, seen only by its URL"
        self.stdout.write(
            f"{locale}: {len(whole) - len(gaps)} of {len(whole)} translated. {state}."
        )
        if gaps:
            urgent = sum(not is_prose(entry) for entry in gaps)
            self.stdout.write(f"Left to do: {len(gaps)}, with {urgent} in the interface. Next are:")
        headings = {key(entry): heading(entry) for entry in own}
        for entry in gaps[:most]:
            absent = f"Not in your file until update_catalogues is run, “{entry.msgid[:50]}”"
            self.stdout.write(f"  {headings.get(key(entry), absent)}")
