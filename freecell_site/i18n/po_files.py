"""Reads a .po file more strictly than polib, which guesses at a line that has lost a quote."""

import gettext
import re
from pathlib import Path

import polib
from django.core.exceptions import ImproperlyConfigured

_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d\])\s+)?"([^"\\]|\\.)*")?')
_KEYWORD = re.compile(r"\s*(?:#~\s*)?(msg\S+)\s")
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*(\d)\s*;\s*plural=([^;]+);?")


class PoFileError(ImproperlyConfigured):
    def __init__(self, po: Path, reason: str) -> None:
        super().__init__(f"{po} cannot be read. {reason}")


def read_po(po: Path) -> polib.POFile:
    try:
        text = po.read_text(encoding="utf-8-sig")
        for number, line in enumerate(text.split("\n"), 1):
            if not _LINE.fullmatch(line.strip()):
                advice = 'a text must start and end with " on each line, and have no " inside'
                raise PoFileError(po, f"Line {number}: {advice}.")
        catalogue = polib.pofile(text)
    except UnicodeError:
        raise PoFileError(po, "Save the file as UTF-8.") from None
    except (OSError, ValueError) as error:
        raise PoFileError(po, str(error)) from None
    # Django follows this rule while it draws a page, in any language that links to this one.
    if (rule := catalogue.metadata.get("Plural-Forms")) is not None and not _works(rule):
        raise PoFileError(po, "The Plural-Forms line at the top has a mistake.")
    _note_lines(catalogue, text.splitlines())
    return catalogue


def line_of(entry: polib.POEntry, keyword: str = "msgstr") -> int | None:
    """Where a keyword such as `msgid` or `msgstr[1]` is. polib knows only where the notes begin."""
    lines: dict[str, int] = getattr(entry, "keyword_lines", {})
    return lines.get(keyword) or lines.get(f"{keyword}[0]") or entry.linenum


def _note_lines(catalogue: polib.POFile, lines: list[str]) -> None:
    starts = [entry.linenum or 1 for entry in catalogue]
    for entry, start, end in zip(catalogue, starts, [*starts[1:], len(lines) + 1], strict=False):
        found = ((_KEYWORD.match(lines[number - 1]), number) for number in range(start, end))
        vars(entry)["keyword_lines"] = {word[1]: number for word, number in found if word}


def _works(rule: str) -> bool:
    if not (parts := _PLURAL_RULE.fullmatch(rule.strip())):
        return False
    try:
        form_for = gettext.c2py(parts[2])
        return all(0 <= form_for(number) < int(parts[1]) for number in range(200))
    except (ValueError, ZeroDivisionError):
        return False
