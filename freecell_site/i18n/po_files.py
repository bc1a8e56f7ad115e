"""Reads a .po file more strictly than polib, which guesses at a line that has lost a quote."""

import gettext
import re
from pathlib import Path

import polib
from django.core.exceptions import ImproperlyConfigured

_LINE = re.compile(r'(#.*|(msg(ctxt|id|id_plural|str|str\[\d\])\s+)?"([^"\\]|\\.)*")?')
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
    return catalogue


def _works(rule: str) -> bool:
    if not (parts := _PLURAL_RULE.fullmatch(rule.strip())):
        return False
    try:
        form_for = gettext.c2py(parts[2])
        return all(0 <= form_for(number) < int(parts[1]) for number in range(200))
    except (ValueError, ZeroDivisionError):
        return False
