"""What makes a translation unsafe to show: it could break a page, or add markup of its own."""

import re
from collections import Counter

import polib

_TAG = re.compile(r"<[^<>]*>")
_PLACEHOLDER = re.compile(r"%\(\w+\)s")

Key = tuple[str | None, str]


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def translations(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def fault_in(entry: polib.POEntry) -> str:
    """Empty if there is none."""
    source = entry.msgid_plural or entry.msgid
    for text in translations(entry):
        prose = _TAG.sub("", text)
        wanted, found = set(_PLACEHOLDER.findall(source)), set(_PLACEHOLDER.findall(text))
        if missing := wanted - found:
            return f"it lacks the English text’s placeholders: {' '.join(sorted(missing))}"
        if extra := found - wanted:
            return f"it has placeholders that the English has not: {' '.join(sorted(extra))}"
        if "%" in source and "%" in _PLACEHOLDER.sub("", text.replace("%%", "")):
            return "a per cent sign must be written twice, as %%"
        if Counter(_TAG.findall(text)) != Counter(_TAG.findall(source)) or re.search("[<>]", prose):
            return "its tags, the parts in < and >, must be exactly those of the English"
        # Many strings stand in attributes, which a straight quote would end.
        if '"' in prose:
            return "it has a straight quotation mark; use the language’s own, such as « » or “ ”"
        if "\0" in text:
            return "it has a null character"
    return ""


def is_shown(entry: polib.POEntry) -> bool:
    """Whether visitors read this translation, rather than the English."""
    return entry.translated() and not fault_in(entry)


def plural_forms(catalogue: polib.POFile) -> int:
    """0 if the header does not say."""
    declared = re.search(r"nplurals\s*=\s*(\d)", catalogue.metadata.get("Plural-Forms", ""))
    return int(declared[1]) if declared else 0


def problems(catalogue: polib.POFile, part_of: polib.POFile | None = None) -> list[str]:
    """What the translator must correct. Given the whole list of strings, gaps are allowed."""
    known = {(entry.msgctxt, entry.msgid) for entry in part_of or catalogue}
    found = [] if plural_forms(catalogue) else ["The header has no Plural-Forms line"]
    for entry in catalogue:
        if entry.obsolete:
            problem = "it is no longer used"
        elif not any(translations(entry)):
            problem = "" if part_of else "it is not translated"
        elif (entry.msgctxt, entry.msgid) not in known:
            problem = "the site has no such English text; change only msgstr"
        elif entry.fuzzy:
            problem = "it is marked fuzzy, or “needs work”"
        elif not entry.translated():
            problem = f"msgstr[{translations(entry).index('')}] is empty"
        elif entry.msgid_plural and len(entry.msgstr_plural) != plural_forms(catalogue):
            problem = f"it needs {plural_forms(catalogue)} plural forms"
        else:
            problem = fault_in(entry)
        if problem:
            found.append(f"Line {entry.linenum}, “{entry.msgid[:50]}”: {problem}")
    return found
