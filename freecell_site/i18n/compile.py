"""Finds and compiles the .po files, so that no machine needs gettext."""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import TypedDict

import polib
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

from freecell_site.i18n.checks import fault_in, is_shown, plural_forms
from freecell_site.i18n.po_files import read_po
from freecell_site.i18n.stages import is_public

PROGRESS_FILE = "progress.json"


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
        digest.update(path.read_bytes())
    return cache / digest.hexdigest()[:16]


def compile_translations(source: Path, cache: Path) -> Path:
    files, target = po_paths(source), compiled_folder(source, cache)
    if target.exists():
        return target

    cache.mkdir(exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=cache))
    progress = {}
    try:
        for locale, po in files.items():
            folder = draft / locale / "LC_MESSAGES"
            folder.mkdir(parents=True)
            own = read_po(po)
            whole = merged(own, read_po(files["uk"]))
            if locale not in ("uk", "en"):
                progress[to_language(locale)] = _progress(whole, own)
            _with_english_for_gaps(whole, locale).save_as_mofile(str(folder / "django.mo"))
        (draft / PROGRESS_FILE).write_text(json.dumps(progress))
        draft.rename(target)
    except OSError:
        if not target.exists():  # Otherwise another process has just done the same work.
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return target


def _progress(whole: polib.POFile, own: polib.POFile) -> Progress:
    files = {path for entry in whole if not is_shown(entry) for path, _line in entry.occurrences}
    return {"public": is_public(whole, own), "unfinished_files": sorted(files)}


def _with_english_for_gaps(catalogue: polib.POFile, locale: str) -> polib.POFile:
    """Left to itself, Django would fill another language's gaps with Ukrainian."""
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    for entry in catalogue:
        if entry.translated():
            if not (fault := fault_in(entry)):
                continue
            print(f"{locale}: “{entry.msgid[:50]}” stays in English: {fault}", file=sys.stderr)
        entry.flags = []
        if entry.msgid_plural:
            entry.msgstr_plural = {
                n: entry.msgid_plural if n else entry.msgid for n in entry.msgstr_plural
            }
        else:
            entry.msgstr = entry.msgid
    return catalogue


def merged(translated: polib.POFile, strings: polib.POFile) -> polib.POFile:
    """`strings`, given the header and the translations of the other catalogue."""
    strings.metadata, strings.header = translated.metadata, translated.header
    strings.wrapwidth = 100
    forms = range(plural_forms(translated) or 2)
    known = {(entry.msgctxt, entry.msgid): entry for entry in translated}
    for entry in strings:
        before = known.get((entry.msgctxt, entry.msgid), polib.POEntry())
        entry.tcomment = before.tcomment
        entry.flags = [flag for flag in entry.flags if flag != "fuzzy"] + ["fuzzy"] * before.fuzzy
        if entry.msgid_plural:
            entry.msgstr_plural = {n: before.msgstr_plural.get(n, "") for n in forms}
        else:
            entry.msgstr = before.msgstr
    return strings
