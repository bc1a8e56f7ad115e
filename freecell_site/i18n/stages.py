"""The order in which to translate, and how much of it takes a language out of draft."""

from enum import IntEnum
from fnmatch import fnmatchcase

import polib

from freecell_site.i18n.checks import is_shown, key

PUBLIC_HEADER = "X-Public"
"""Set in a .po file once its interface has been whole, so that one new button cannot hide it."""
STAYS_PUBLIC = 0.9
"""The share of the interface that such a language must keep."""


class Stage(IntEnum):
    TABLE = 1
    DIALOGS = 2
    PAGES = 3
    SHORT_GUIDES = 4
    PROSE = 5

    @property
    def is_interface(self) -> bool:
        return self <= Stage.PAGES


# The first match counts. Any other file is Stage.PAGES.
_PATHS = {
    "templates/guides/short/*": Stage.SHORT_GUIDES,
    "templates/guides/*": Stage.PROSE,
    "templates/site/privacy.html": Stage.PROSE,
    "templates/site/about.html": Stage.PROSE,
    "templates/base.html": Stage.TABLE,
    "*lesson*": Stage.DIALOGS,
    "templates/games/play/*": Stage.TABLE,
    "templates/games/endings/*": Stage.TABLE,
    "games/text/names.py": Stage.TABLE,
    "games/text/messages.py": Stage.TABLE,
    "freecell_site/lib/site.py": Stage.TABLE,
    "templates/games/dialogs/*": Stage.DIALOGS,
    "templates/games/picker/*": Stage.DIALOGS,
    "templates/stats/win_*": Stage.DIALOGS,
    "games/rendering/menu.py": Stage.DIALOGS,
    "games/text/*": Stage.DIALOGS,
}


def stage_of_file(path: str) -> Stage:
    found = (stage for pattern, stage in _PATHS.items() if fnmatchcase(path, pattern))
    return next(found, Stage.PAGES)


def stage_of(entry: polib.POEntry) -> Stage:
    return min((stage_of_file(path) for path, _line in entry.occurrences), default=Stage.PAGES)


def is_public(whole: polib.POFile, own: polib.POFile) -> bool:
    """`whole` is the site's texts merged with `own`, a language's file that may be older."""
    interface = [entry for entry in whole if stage_of(entry).is_interface]
    gaps = {key(entry) for entry in interface if not is_shown(entry)}
    was_whole = own.metadata.get(PUBLIC_HEADER) == "yes" or gaps.isdisjoint(map(key, own))
    return was_whole and len(interface) - len(gaps) >= STAYS_PUBLIC * len(interface)
