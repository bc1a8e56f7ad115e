from pathlib import Path
from typing import Any

import django
import polib
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.po_files import read_po


class Command(BaseCommand):
    help = "Start an empty catalogue for a language, with its plural rules filled in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="Such as pl or pt-br.")

    def handle(self, *args: Any, code: str, **options: Any) -> None:
        locale, ours = to_locale(code.replace("_", "-")), po_paths(settings.CATALOGUE_DIR)
        known = po_paths(Path(django.__file__).parent / "conf/locale")
        if locale in ours or locale == "en":
            raise CommandError(f"The site already has {code!r}")
        if locale not in known:
            raise CommandError(f"{code!r} is not a known language code, such as pl or pt-br")
        empty = polib.POFile()
        empty.metadata = {
            "Language": locale,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": read_po(known[locale]).metadata["Plural-Forms"],
        }
        path = settings.CATALOGUE_DIR / locale / "LC_MESSAGES/django.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        merged(empty, read_po(ours["uk"])).save(str(path))
        self.stdout.write(f"Translate {path}")
