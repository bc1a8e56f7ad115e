"""What makes a translation unsafe to show: it could break a page, or add markup of its own."""

import re
from collections import Counter
from itertools import accumulate

import polib

from freecell_site.i18n.po_files import doubles_in

_TAG = re.compile(r"<[^<>]*>")
_PLACEHOLDER = re.compile(r"%\(\w+\)s")
EITHER_FORM = "%(card)s or %(object)s"
"""In the note of a text that is given a card's name in both forms, for a language to choose."""

Key = tuple[str | None, str]


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def translations(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def fault_in(entry: polib.POEntry) -> str:
    """Empty if there is none."""
    source, texts = entry.msgid_plural or entry.msgid, translations(entry)
    if EITHER_FORM in " ".join(entry.comment.split()):
        source, *texts = (text.replace("%(object)s", "%(card)s") for text in (source, *texts))
    return next(filter(None, (_fault(source, text) for text in texts)), "")


def _fault(source: str, text: str) -> str:
    prose = _TAG.sub("", text)
    wanted, found = set(_PLACEHOLDER.findall(source)), set(_PLACEHOLDER.findall(text))
    if missing := wanted - found:
        return f"it lacks the English text’s placeholders: {' '.join(sorted(missing))}"
    if extra := found - wanted:
        return f"it has placeholders that the English has not: {' '.join(sorted(extra))}"
    if text.isspace():
        return "it is only spaces"
    # Some texts with no placeholder are formatted all the same, and the sign would break them.
    if "%" in text and "%" not in source:
        return "it has a per cent sign and the English has none; write it as a word"
    if "%" in _PLACEHOLDER.sub("", text.replace("%%", "")):
        return "a per cent sign must be written twice, as %%"
    if Counter(_TAG.findall(text)) != Counter(_TAG.findall(source)) or re.search("[<>]", prose):
        return "its tags, the parts in < and >, must be exactly those of the English"
    if -1 in accumulate(-1 if tag.startswith("</") else 1 for tag in _TAG.findall(text)):
        return "a closing tag, such as </b>, must come after its opening one"
    # Many strings stand in attributes, which a straight quote would end.
    if '"' in prose:
        return "it has a straight quotation mark; use the language’s own, such as « » or “ ”"
    if "\0" in text:
        return "it has a null character"
    return ""


def is_shown(entry: polib.POEntry) -> bool:
    """Whether visitors read this translation, rather than the English."""
    return entry.translated() and not fault_in(entry)


def heading(entry: polib.POEntry) -> str:
    return f"Line {entry.linenum}, “{entry.msgid[:50]}”"


def double_notice(extra: polib.POEntry, used: polib.POEntry) -> str:
    return (
        f"{heading(extra)}: it doubles the entry at line {used.linenum}, which "
        "the site uses; keep the better translation there, and delete this entry"
    )


def plural_forms(catalogue: polib.POFile) -> int:
    """0 if the header does not say."""
    declared = re.search(r"nplurals\s*=\s*(\d)", catalogue.metadata.get("Plural-Forms", ""))
    return int(declared[1]) if declared else 0


def problems(
    catalogue: polib.POFile,
    part_of: polib.POFile | None = None,
    all_of: polib.POFile | None = None,
) -> list[str]:
    """What the translator must correct.

    The site's texts come as `part_of` if gaps and reviews may wait, and as `all_of` if not.
    """
    known = {key(entry): entry for entry in part_of or all_of or catalogue}
    forms = plural_forms(catalogue)
    found = [] if forms else ["The header has no Plural-Forms line"]
    written = {len(entry.msgstr_plural) for entry in catalogue if entry.msgid_plural}
    # The slip is then in one line, not in each entry.
    if forms and written and forms not in written:
        found.append(f"The Plural-Forms line at the top says {forms} forms, but no entry has them")
    found += [double_notice(*double) for double in doubles_in(catalogue)]
    for entry in catalogue:
        awaits_review = entry.fuzzy and entry.previous_msgid
        may_wait = entry.obsolete or awaits_review or not any(translations(entry))
        if not (part_of and may_wait) and (
            problem := _problem(entry, known.get(key(entry)), forms if forms in written else 0)
        ):
            found.append(f"{heading(entry)}: {problem}")
    if not part_of:
        present = set(map(key, catalogue))
        absent = (entry for entry in known.values() if key(entry) not in present)
        found += [f"“{entry.msgid[:50]}” has no entry; run update_catalogues" for entry in absent]
    return found


def _problem(entry: polib.POEntry, english: polib.POEntry | None, forms: int) -> str:
    if entry.obsolete:
        return "it is no longer used"
    if english is None:
        return "the site has no such English text, so it never shows this one; change only msgstr"
    if entry.msgid_plural != english.msgid_plural:
        return f"the site’s plural is “{english.msgid_plural}”; change only msgstr"
    if not any(translations(entry)):
        return "it is not translated"
    if entry.fuzzy:
        return "it is marked fuzzy, or “needs work”"
    if not entry.translated():
        return f"msgstr[{translations(entry).index('')}] is empty"
    if entry.msgid_plural and forms and len(entry.msgstr_plural) != forms:
        return f"it needs {forms} plural forms"
    return fault_in(entry)
