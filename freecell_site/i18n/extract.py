"""Finds every translatable string in the source, without gettext's tools."""

import io
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

PACKAGES = ("freecell_site", "stats", "games", "accounts")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def source_messages(root: Path) -> polib.POFile:
    """An untranslated catalogue, in the order of the source, with files but no line numbers."""
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for path, code in _sources(root):
        found = extract("python", io.BytesIO(code.encode()), KEYWORDS, ["Translators:"])
        for _line, message, comments, context in found:
            singular, plural = (message, "") if isinstance(message, str) else message[:2]
            entry = entries.setdefault(
                (context, singular),
                polib.POEntry(msgctxt=context, msgid=singular, msgid_plural=plural),
            )
            entry.comment = entry.comment or " ".join(comments)
            entry.flags = ["python-format"] if "%" in singular + plural else []
            if (place := (path.relative_to(root).as_posix(), "")) not in entry.occurrences:
                entry.occurrences.append(place)
    catalogue = polib.POFile()
    catalogue.extend(entries.values())
    return catalogue


def _sources(root: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted((root / "templates").rglob("*.*")):
        # templatize leaves calls among filler that is not valid Python until it is unindented.
        lines = templatize(path.read_text(encoding="utf-8")).splitlines()
        yield path, "\n".join(line.strip() for line in lines)
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            yield path, path.read_text(encoding="utf-8")
