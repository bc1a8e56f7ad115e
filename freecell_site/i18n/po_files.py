"""Reads a .po file with polib, and refuses the mistakes that polib lets through."""

import gettext
import re
from pathlib import Path

import polib
from django.core.exceptions import ImproperlyConfigured

MAX_PO_BYTES = 3_000_000
"""Over five times the Ukrainian file."""

_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d\])\s+)?"(?:[^"\\]|\\.)*+")?')
"""polib, like Babel, takes a line that has lost a quote and silently drops a letter of it."""
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*(\d)\s*;\s*plural=([^;]+);?")


class PoFileError(ImproperlyConfigured):
    def __init__(self, po: Path, reason: str) -> None:
        super().__init__(f"{po} cannot be read. {reason}")


def read_po(po: Path) -> polib.POFile:
    """With one entry for each text. `doubles_in` has any others."""
    try:
        if po.stat().st_size > MAX_PO_BYTES:
            raise PoFileError(po, f"It is over the limit of {MAX_PO_BYTES:,} bytes.")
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
    if (rule := catalogue.metadata.get("Plural-Forms")) is not None:
        if not (used := _forms_used(rule)):
            raise PoFileError(po, "The Plural-Forms line at the top has a mistake.")
        _fill_unused_forms(catalogue, used)
    _set_doubles_aside(catalogue)
    return catalogue


def doubles_in(catalogue: polib.POFile) -> list[tuple[polib.POEntry, polib.POEntry]]:
    """Each entry that was set aside, and the entry for the same text that is used."""
    return list(getattr(catalogue, "doubles", []))


def _set_doubles_aside(catalogue: polib.POFile) -> None:
    """A live entry wins over an obsolete one, then a finished one, then the first."""
    used: dict[tuple[str | None, str], polib.POEntry] = {}
    for entry in sorted(catalogue, key=lambda entry: (entry.obsolete, not entry.translated())):
        used.setdefault((entry.msgctxt, entry.msgid), entry)
    pairs = [(entry, used[entry.msgctxt, entry.msgid]) for entry in catalogue]
    catalogue[:] = [entry for entry, winner in pairs if entry is winner]
    vars(catalogue)["doubles"] = [(entry, winner) for entry, winner in pairs if entry is not winner]


def _fill_unused_forms(catalogue: polib.POFile, used: set[int]) -> None:
    """Polish has a form for fractions, which the site never counts. It may be left empty."""
    for forms in (entry.msgstr_plural for entry in catalogue):
        for unused in forms.keys() - used:
            forms[unused] = forms[unused] or forms.get(max(used), "")


def _forms_used(rule: str) -> set[int]:
    """Those that whole numbers take. It is empty if the rule has a mistake."""
    if not (parts := _PLURAL_RULE.fullmatch(rule.strip())):
        return set()
    try:
        used = set(map(gettext.c2py(parts[2]), range(200)))
    except (ValueError, ZeroDivisionError):
        return set()
    return used if used <= set(range(int(parts[1]))) else set()
