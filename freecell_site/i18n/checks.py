"""What makes a translation unsafe to show: it could break a page, or add markup of its own."""

import re
from collections import Counter

import polib

from freecell_site.i18n.corrections import corrected, still_holds
from freecell_site.i18n.po_files import doubles_in, line_of

_TAG = re.compile(r"<[^<>]*>")
_PLACEHOLDER = re.compile(r"%\(\w+\)s")

Key = tuple[str | None, str]


def key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def translations(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def fault_in(entry: polib.POEntry) -> str:
    """Empty if there is none."""
    return _first_fault(entry)[1]


def _first_fault(entry: polib.POEntry) -> tuple[str, str]:
    """The keyword of the line that has it, and the fault."""
    for form, text in enumerate(translations(entry)):
        if fault := _fault(entry.msgid_plural or entry.msgid, text):
            return f"msgstr[{form}]" if entry.msgid_plural else "msgstr", fault
    return "msgstr", ""


def _fault(source: str, text: str) -> str:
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


def heading(entry: polib.POEntry, keyword: str = "msgstr") -> str:
    return f"Line {line_of(entry, keyword)}, “{entry.msgid[:50]}”"


def fault_notice(entry: polib.POEntry) -> str:
    keyword, fault = _first_fault(entry)
    return f"{heading(entry, keyword)} stays in English: {fault}"


def double_notice(extra: polib.POEntry, used: polib.POEntry) -> str:
    return (
        f"{heading(extra, 'msgid')}: it doubles the entry at line {line_of(used, 'msgid')}, which "
        "the site uses; keep the better translation there, and delete this entry"
    )


def review_notice(entry: polib.POEntry) -> str:
    shown = "the old translation" if is_shown(entry) else "English"
    return f"the English has changed, so review it. Until then visitors read {shown}"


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
    present = {key(entry) for entry in catalogue if not entry.obsolete}
    absent = [entry for entry in known.values() if not entry.obsolete and key(entry) not in present]
    strangers = [entry for entry in catalogue if not entry.obsolete and key(entry) not in known]
    meant = {key(stranger): real for stranger, real in corrected(strangers, absent)}
    found = [] if plural_forms(catalogue) else ["The header has no Plural-Forms line"]
    found += [double_notice(*double) for double in doubles_in(catalogue)]
    for entry in catalogue:
        keyword = "msgstr"
        if entry.obsolete:
            problem = "it is no longer used"
        elif part_of and not any(translations(entry)):
            problem = ""
        elif key(entry) not in known:
            keyword, problem = "msgid", _no_such_text(meant.get(key(entry)))
        elif entry.msgid_plural != (plural := known[key(entry)].msgid_plural):
            keyword, problem = (
                "msgid_plural",
                f"the site’s plural is “{plural}”; change only msgstr",
            )
        elif not any(translations(entry)):
            problem = "it is not translated"
        elif awaits_review(entry):
            problem = "" if part_of else review_notice(entry)
        elif entry.fuzzy:
            problem = "it is marked fuzzy, or “needs work”"
        elif not entry.translated():
            keyword = f"msgstr[{translations(entry).index('')}]"
            problem = f"{keyword} is empty"
        elif entry.msgid_plural and len(entry.msgstr_plural) != plural_forms(catalogue):
            problem = f"it needs {plural_forms(catalogue)} plural forms"
        else:
            keyword, problem = _first_fault(entry)
        if problem:
            found.append(f"{heading(entry, keyword)}: {problem}")
    if not part_of:
        lost = (entry for entry in absent if entry not in meant.values())
        found += [f"“{entry.msgid[:50]}” has no entry; run update_catalogues" for entry in lost]
    return found


def _no_such_text(meant: polib.POEntry | None) -> str:
    problem = "the site has no such English text, so it never shows this translation"
    return f"{problem}; change only msgstr" + (
        f". The msgid must be “{meant.msgid}”" if meant else ""
    )
