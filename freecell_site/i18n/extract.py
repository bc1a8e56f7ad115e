"""Finds every translatable string in the source, without gettext's tools."""

import io
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from freecell_site.i18n.checks import Key
from freecell_site.i18n.drafts import PROSE
from games.kinds import GAMES

PACKAGES = ("freecell_site", "stats", "games", "accounts")
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
AT_THE_TABLE = (
    "templates/base",
    "templates/games/play/",
    "templates/games/dialogs/",
    "templates/games/endings/",
    "games/text/",
    "games/kinds/",
)
GUIDES = "templates/guides/"
SHARED_NOTE = "Translators, on these:"
"""Serves the texts below it, up to another note or the end of their block."""


def source_messages(root: Path) -> polib.POFile:
    """An untranslated catalogue in the order to translate it, with files but no line numbers."""
    entries: dict[Key, polib.POEntry] = {}
    for path, code in sorted(_sources(root), key=lambda source: _urgency(source[0])):
        for message, context, note in _messages(code, is_template=not path.endswith(".py")):
            text, plural = (message, "") if isinstance(message, str) else message[:2]
            entry = entries.setdefault((context, text), polib.POEntry(msgctxt=context, msgid=text))
            entry.msgid_plural = entry.msgid_plural or plural
            entry.flags = ["python-format"] if "%" in text + entry.msgid_plural else []
            if (path, "") not in entry.occurrences:
                entry.occurrences.append((path, ""))
            for line in (note, _figures_note(path, text)):
                if line not in entry.comment:
                    entry.comment = f"{entry.comment}\n{line}".strip()
    catalogue = polib.POFile()
    catalogue.extend(entries.values())
    return catalogue


def _urgency(path: str) -> tuple[bool, bool]:
    return path.startswith(PROSE), not path.startswith(AT_THE_TABLE)


def _figures_note(path: str, text: str) -> str:
    """The figures that a guide's text is given, since the noun after one must agree with it."""
    if not path.startswith(GUIDES):
        return ""
    folder = path.removeprefix(GUIDES).split("/")[0]
    facts = [_facts(slug) for slug in ([folder] if folder in GAMES else GAMES)]
    figures = []
    for name in dict.fromkeys(re.findall(r"%\((\w+)\)s", text)):
        if values := sorted({one[name] for one in facts if isinstance(one.get(name), int | float)}):
            figures.append(f"%({name})s is {' or '.join(map(str, values))}")
    return f"Translators: {'; '.join(figures)}." if figures else ""


@cache
def _facts(game: str) -> Mapping[str, Any]:
    return GAMES[game].facts()


def _messages(code: str, is_template: bool) -> Iterator[tuple[Any, str | None, str]]:
    """Each with its own copy of a shared note, since Poedit shows one entry at a time."""
    note, last_line = "", 0
    found = extract("python", io.BytesIO(code.encode()), KEYWORDS, ["Translators"])
    for line, message, comments, context in found:
        if comments:
            note = " ".join(comments).replace(SHARED_NOTE, "Translators:")
            last_line = _end_of_block(code, line) if SHARED_NOTE in comments[0] else line
        yield message, context, note if line <= last_line else ""
        if is_template:  # A line of markup holds texts that have nothing in common.
            note = ""


def _end_of_block(code: str, line: int) -> int:
    """The last line that is indented as far as the shared note above this one."""
    lines = code.split("\n")
    start = max(number for number in range(line) if SHARED_NOTE in lines[number])
    is_inside = re.compile(rf" {{{lines[start].index('#')}}}|$").match
    return next((n for n in range(start, len(lines)) if not is_inside(lines[n])), len(lines))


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
