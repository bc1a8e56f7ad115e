"""Finds every translatable string in the source, without gettext's tools."""

import io
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from freecell_site.i18n.checks import Key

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
    entries: dict[Key, polib.POEntry] = {}
    for path, code in _sources(root):
        found = extract("python", io.BytesIO(code.encode()), KEYWORDS, ["Translators:"])
        for _line, message, comments, context in found:
            text, plural = (message, "") if isinstance(message, str) else message[:2]
            entry = entries.setdefault((context, text), polib.POEntry(msgctxt=context, msgid=text))
            entry.msgid_plural = entry.msgid_plural or plural
            entry.flags = ["python-format"] if "%" in text + entry.msgid_plural else []
            if (path, "") not in entry.occurrences:
                entry.occurrences.append((path, ""))
            if (comment := " ".join(comments)) not in entry.comment:
                entry.comment = f"{entry.comment}\n{comment}".strip()
    catalogue = polib.POFile()
    catalogue.extend(entries.values())
    return catalogue


def _sources(root: Path) -> Iterator[tuple[str, str]]:
    """Each file's path, and its text as Python."""
    for file in sorted((root / "templates").rglob("*.*")):
        # templatize leaves calls among filler that is not valid Python until it is unindented.
        lines = templatize(file.read_text(encoding="utf-8")).splitlines()
        yield file.relative_to(root).as_posix(), "\n".join(map(str.strip, lines))
    if (root / "__init__.py").exists():  # Installed, with the templates inside a package.
        root = root.parent
    for package in PACKAGES:
        for file in sorted((root / package).rglob("*.py")):
            yield file.relative_to(root).as_posix(), file.read_text(encoding="utf-8")
