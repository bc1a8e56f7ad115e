"""Which languages the site offers, and in which a page may be indexed."""

import json
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.template import Engine

from freecell_site.i18n.compile import PROGRESS_FILE, Progress
from freecell_site.i18n.drafts import PROSE

_NAMED = re.compile(r"""{%\s*(include|extends)\s+["']([^"']+)["'](?!\|)""")


def public_languages() -> list[tuple[str, str]]:
    """As `settings.LANGUAGES`, without the drafts."""
    return [(code, name) for code, name in settings.LANGUAGES if not is_draft(code)]


def is_draft(code: str) -> bool:
    return not _progress_of(code)["public"]


def indexed_languages(prose_template: str = "") -> list[str]:
    """The public languages that have every text of this template and of those it includes."""
    files = _files_of(prose_template) if prose_template else frozenset()
    return [
        code
        for code, _name in public_languages()
        if files.isdisjoint(_progress_of(code)["unfinished_files"])
    ]


def _progress_of(code: str) -> Progress:
    """Ukrainian and English are not listed: CI keeps them whole."""
    return _compiled(settings.LOCALE_PATHS[0]).get(code, {"public": True, "unfinished_files": []})


@cache
def _compiled(folder: Path) -> dict[str, Progress]:
    """Written with the .mo files, so it stays true of the pages while a .po file is edited."""
    progress: dict[str, Progress] = json.loads((folder / PROGRESS_FILE).read_bytes())
    return progress


@cache
def _files_of(template: str) -> frozenset[str]:
    """As the .po files name them. Of the templates that it extends, only prose counts."""
    seen, waiting = set(), [template]
    while waiting:
        seen.add(name := waiting.pop())
        for tag, other in _NAMED.findall(Engine.get_default().get_template(name).source):
            is_frame = tag == "extends" and not f"templates/{other}".startswith(PROSE)
            if other not in seen and not is_frame:
                waiting.append(other)
    return frozenset(f"templates/{name}" for name in seen)
