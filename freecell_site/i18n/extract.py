"""Finds every translatable string in the source, without gettext's tools."""

import ast
import io
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from freecell_site.i18n.checks import Key
from freecell_site.i18n.notes import Spot, note, spot_in_file, spot_in_python, spots_in_template

PACKAGES = ("freecell_site", "stats", "games", "accounts")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


class _Message(NamedTuple):
    key: Key
    plural: str
    comment: str
    line: int


def source_messages(root: Path) -> polib.POFile:
    """An untranslated catalogue, in the order of the source, with files but no line numbers."""
    entries: dict[Key, polib.POEntry] = {}
    comments: dict[Key, list[str]] = defaultdict(list)
    spots: dict[Key, list[Spot]] = defaultdict(list)
    for path, message, found_at in _uses(root):
        context, singular = message.key
        entry = entries.setdefault(message.key, polib.POEntry(msgctxt=context, msgid=singular))
        entry.msgid_plural = entry.msgid_plural or message.plural
        entry.flags = ["python-format"] if "%" in singular + entry.msgid_plural else []
        if (path, "") not in entry.occurrences:
            entry.occurrences.append((path, ""))
        if message.comment and message.comment not in comments[message.key]:
            comments[message.key].append(message.comment)
        spots[message.key] += found_at
    catalogue = polib.POFile()
    for key, entry in entries.items():
        entry.comment = "\n".join([*comments[key], note(spots[key])])
        catalogue.append(entry)
    return catalogue


def _uses(root: Path) -> Iterator[tuple[str, _Message, list[Spot]]]:
    for file in sorted((root / "templates").rglob("*.*")):
        path, source = file.relative_to(root).as_posix(), file.read_text(encoding="utf-8")
        spots = defaultdict(list)
        for piece, spot in spots_in_template(path, source):
            for message in _messages(_as_python(piece)):
                spots[message.key].append(spot)
        for message in _messages(_as_python(source)):
            yield path, message, spots[message.key] or [spot_in_file(path)]
    if (root / "__init__.py").exists():  # Installed, with the templates inside a package.
        root = root.parent
    for package in PACKAGES:
        for file in sorted((root / package).rglob("*.py")):
            path, source = file.relative_to(root).as_posix(), file.read_text(encoding="utf-8")
            if messages := list(_messages(source)):
                module = ast.parse(source)
                for message in messages:
                    yield path, message, [spot_in_python(path, module, message.line)]


def _as_python(template: str) -> str:
    """templatize leaves calls among filler that is not valid Python until it is unindented."""
    return "\n".join(line.strip() for line in templatize(template).splitlines())


def _messages(code: str) -> Iterator[_Message]:
    found = extract("python", io.BytesIO(code.encode()), KEYWORDS, ["Translators:"])
    for line, message, comments, context in found:
        singular, plural = (message, "") if isinstance(message, str) else message[:2]
        yield _Message((context, singular), plural, " ".join(comments), line)
