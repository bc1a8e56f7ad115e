import re
from pathlib import Path
from typing import Any

import django
import polib
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from freecell_site.i18n.compile import ENGLISH_PLURALS, merged, po_paths
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import read_po


class Command(BaseCommand):
    help = "Start an empty catalogue for a language, with its plural rules filled in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="Such as pl or pt-br.")
        parser.add_argument("--name", help="For an unknown language: its own name for itself.")
        parser.add_argument(
            "--plurals-like", help="For an unknown language: a known one that counts as it does."
        )

    def handle(self, *args: Any, code: str, **options: Any) -> None:
        locale, ours = to_locale(code.replace("_", "-")), po_paths(settings.CATALOGUE_DIR)
        known = po_paths(Path(django.__file__).parent / "conf/locale")
        if locale in ours or locale == "en":
            raise CommandError(f"The site already has {code!r}")
        name, model = options.get("name"), to_locale(options.get("plurals_like") or locale)
        if not re.fullmatch(r"[a-z]{2,3}(_[A-Za-z]{2,4})?", locale):
            raise CommandError(f"{code!r} is not a language code, such as pl or pt-br")
        if model not in known or (locale not in known and not name):
            raise CommandError(
                f"{code!r} is not a known language code, such as pl or pt-br. For another "
                "language add its name, and a known one that counts as it does: "
                "--name Qırımtatarca --plurals-like tr"
            )
        empty = polib.POFile()
        empty.metadata = {
            "Language": locale,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": read_po(known[model]).metadata.get("Plural-Forms", ENGLISH_PLURALS),
        }
        if name:
            empty.metadata["X-Language-Name"] = " ".join(name.split())
        path = settings.CATALOGUE_DIR / locale / "LC_MESSAGES/django.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        merged(empty, source_messages(settings.BASE_DIR)).save(str(path))
        self.stdout.write(f"Translate {path}")
        self.stdout.write(f"`check_catalogues {code}` says which texts to do first.")
