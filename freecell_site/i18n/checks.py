"""What makes a translation unsafe to show: it could break a page, or add markup of its own."""

import re
from collections import Counter

import polib

from freecell_site.i18n.corrections import still_holds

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
    if entry.obsolete or not all(translations(entry) or [""]) or fault_in(entry):
        return False
    return not entry.fuzzy or still_holds(entry.previous_msgid or "", entry.msgid)


def awaits_review(entry: polib.POEntry) -> bool:
    """Its English has changed since it was translated. Poedit shows both wordings."""
    return entry.fuzzy and bool(entry.previous_msgid)


def heading(entry: polib.POEntry) -> str:
    return f"Line {entry.linenum}, “{entry.msgid[:50]}”"


def review_notice(entry: polib.POEntry) -> str:
    shown = "the old translation" if is_shown(entry) else "English"
    return f"the English has changed, so review it. Until then visitors read {shown}"


def plural_forms(catalogue: polib.POFile) -> int:
    """0 if the header does not say."""
    declared = re.search(r"nplurals\s*=\s*(\d)", catalogue.metadata.get("Plural-Forms", ""))
    return int(declared[1]) if declared else 0


def problems(catalogue: polib.POFile, part_of: polib.POFile | None = None) -> list[str]:
    """What the translator must correct. Given all the strings, gaps and reviews may wait."""
    known = {key(entry) for entry in part_of or catalogue}
    found = [] if plural_forms(catalogue) else ["The header has no Plural-Forms line"]
    for entry in catalogue:
        if entry.obsolete:
            problem = "it is no longer used"
        elif not any(translations(entry)):
            problem = "" if part_of else "it is not translated"
        elif key(entry) not in known:
            problem = "the site has no such English text; change only msgstr"
        elif awaits_review(entry):
            problem = "" if part_of else review_notice(entry)
        elif entry.fuzzy:
            problem = "it is marked fuzzy, or “needs work”"
        elif not entry.translated():
            problem = f"msgstr[{translations(entry).index('')}] is empty"
        elif entry.msgid_plural and len(entry.msgstr_plural) != plural_forms(catalogue):
            problem = f"it needs {plural_forms(catalogue)} plural forms"
        else:
            problem = fault_in(entry)
        if problem:
            found.append(f"{heading(entry)}: {problem}")
    return found
