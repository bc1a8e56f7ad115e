"""Finds and compiles the .po files, so that no machine needs gettext."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import TypedDict

import polib
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

from freecell_site.i18n.checks import (
    double_notice,
    fault_in,
    heading,
    is_shown,
    key,
    plural_forms,
    translations,
)
from freecell_site.i18n.drafts import is_public
from freecell_site.i18n.po_files import doubles_in, read_po

ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"
GAPS_FOLDER = "untranslated"
PROGRESS_FILE = "progress.json"
FAULTS_FILE = "faults.txt"


class Progress(TypedDict):
    public: bool
    unfinished_files: list[str]
    """The source files with a text that this language shows in English."""


def po_paths(source: Path) -> dict[str, Path]:
    """Each locale's name, such as `uk` or `pt_BR`, with its .po file."""
    return {po.parents[1].name: po for po in sorted(source.glob("*/LC_MESSAGES/django.po"))}


def languages(source: Path) -> list[tuple[str, str]]:
    """Ukrainian, English, and any other that has a .po file, each with its own name for itself."""
    files = {to_language(locale): po for locale, po in po_paths(source).items()}
    names = {}
    for code in dict.fromkeys(["uk", "en", *files]):
        name = str(LANG_INFO.get(code, {}).get("name_local", ""))
        name = name or read_po(files[code]).metadata.get("X-Language-Name", code)
        names[code] = name[:1].upper() + name[1:]
    return list(names.items())


def compiled_folder(source: Path, cache: Path) -> Path:
    """Where the .mo files go. It is named for all that they are made from, and so never stale."""
    files = po_paths(source)
    digest = hashlib.sha256(" ".join(files).encode())
    for path in [*files.values(), *sorted(Path(__file__).parent.glob("*.py"))]:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return cache / digest.hexdigest()[:16]


def locale_paths(source: Path, cache: Path) -> list[Path]:
    folder = compiled_folder(source, cache)
    return [folder, folder / GAPS_FOLDER]


def compile_translations(source: Path, cache: Path) -> Path:
    files, target = po_paths(source), compiled_folder(source, cache)
    if target.exists():
        return target

    cache.mkdir(exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=cache))
    progress, faults = {}, []
    try:
        for locale, po in files.items():
            own = read_po(po)
            faulty = (entry for entry in own if entry.translated() and fault_in(entry))
            faults += [f"{locale}: {heading(e)} stays in English: {fault_in(e)}\n" for e in faulty]
            faults += [f"{locale}: {double_notice(*double)}\n" for double in doubles_in(own)]
            whole = merged(own, read_po(files["uk"]))
            if locale not in ("uk", "en"):
                progress[to_language(locale)] = _progress(whole, own)
            _write_mo_files(whole, locale, draft)
        (draft / PROGRESS_FILE).write_text(json.dumps(progress))
        (draft / FAULTS_FILE).write_text("".join(faults), encoding="utf-8")
        draft.rename(target)
    except OSError:
        if not target.exists():  # Otherwise another process has just done the same work.
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return target


def faults_in(compiled: Path) -> list[str]:
    """For `serve` to print. Every command compiles, and `check_catalogues` has its own report."""
    return (compiled / FAULTS_FILE).read_text(encoding="utf-8").splitlines()


def _progress(whole: polib.POFile, own: polib.POFile) -> Progress:
    files = {path for entry in whole if not is_shown(entry) for path, _line in entry.occurrences}
    return {"public": is_public(whole, own), "unfinished_files": sorted(files)}


def _write_mo_files(whole: polib.POFile, locale: str, folder: Path) -> None:
    """Left to itself, Django would fill another language's gaps with Ukrainian.

    A .mo file has one plural rule, so the English for the gaps goes in a file of its own.
    """
    own, english = polib.POFile(), polib.POFile()
    encoding = {"Content-Type": "text/plain; charset=UTF-8"}
    own.metadata = whole.metadata | encoding
    english.metadata = {"Plural-Forms": ENGLISH_PLURALS} | encoding
    for entry in whole:
        if is_shown(entry):
            entry.flags = []
            own.append(entry)
            continue
        entry.flags = []
        if entry.msgid_plural:
            entry.msgstr_plural = {0: entry.msgid, 1: entry.msgid_plural}
        else:
            entry.msgstr = entry.msgid
        english.append(entry)
    for catalogue, root in ((own, folder), (english, folder / GAPS_FOLDER)):
        path = root / locale / "LC_MESSAGES/django.mo"
        path.parent.mkdir(parents=True)
        catalogue.save_as_mofile(str(path))


def merged(translated: polib.POFile, strings: polib.POFile) -> polib.POFile:
    """`strings`, given the header and the translations of the other catalogue."""
    strings.metadata, strings.header = translated.metadata, translated.header
    strings.wrapwidth = 100
    strings[:] = [entry for entry in strings if not entry.obsolete]
    known = {key(entry): entry for entry in translated}
    for entry in strings:
        _take_over(entry, known.get(key(entry), polib.POEntry()), plural_forms(translated) or 2)
    return strings


def _take_over(entry: polib.POEntry, before: polib.POEntry, forms: int) -> None:
    """A translation of other English is marked as gettext marks it: fuzzy, with that English."""
    entry.tcomment = before.tcomment
    if entry.msgid_plural:
        entry.msgstr_plural = {n: before.msgstr_plural.get(n, before.msgstr) for n in range(forms)}
    else:
        entry.msgstr = before.msgstr or before.msgstr_plural.get(0, "")
    has_changed = (before.msgid, before.msgid_plural) != (entry.msgid, entry.msgid_plural)
    is_fuzzy = any(translations(entry)) and (before.fuzzy or has_changed)
    entry.flags = ["fuzzy"] * is_fuzzy + [flag for flag in entry.flags if flag != "fuzzy"]
    entry.previous_msgid = entry.previous_msgid_plural = None
    if is_fuzzy and before.fuzzy:  # A translator's own doubt has no earlier English, and gets none.
        entry.previous_msgid = before.previous_msgid
        entry.previous_msgid_plural = before.previous_msgid_plural
    elif is_fuzzy:
        entry.previous_msgid = before.msgid
        entry.previous_msgid_plural = before.msgid_plural or None
