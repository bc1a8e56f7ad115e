"""Small .po files for tests."""

from pathlib import Path
from typing import Any

import polib

from freecell_site.i18n.compile import ENGLISH_PLURALS

TABLE = "templates/games/play/table.html"


def entry(english: str, translation: str = "", file: str = TABLE, **more: Any) -> polib.POEntry:
    return polib.POEntry(msgid=english, msgstr=translation, occurrences=[(file, "")], **more)


def catalogue(*entries: polib.POEntry, plurals: str = ENGLISH_PLURALS) -> polib.POFile:
    made = polib.POFile()
    made.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plurals}
    made.extend(entries)
    return made


def save(folder: Path, **by_locale: polib.POFile) -> Path:
    for locale, made in by_locale.items():
        path = folder / locale / "LC_MESSAGES/django.po"
        path.parent.mkdir(parents=True)
        made.save(str(path))
    return folder
