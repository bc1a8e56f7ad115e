"""A language is a draft until its interface, which is every text but the prose, is translated."""

import polib

from freecell_site.i18n.checks import is_shown, key

PROSE = ("templates/guides/", "templates/site/privacy.html", "templates/site/about.html")
PUBLIC_HEADER = "X-Public"
"""Set in a .po file once its interface has been whole, so that one new button cannot hide it."""
STAYS_PUBLIC = 0.9
"""The share of the interface that such a language must keep."""


def is_prose(entry: polib.POEntry) -> bool:
    return bool(entry.occurrences) and all(path.startswith(PROSE) for path, _ in entry.occurrences)


def is_public(whole: polib.POFile, own: polib.POFile) -> bool:
    """`whole` is the site's texts merged with `own`, a language's file that may be older."""
    interface = [entry for entry in whole if not is_prose(entry)]
    gaps = {key(entry) for entry in interface if not is_shown(entry)}
    was_whole = own.metadata.get(PUBLIC_HEADER) == "yes" or gaps.isdisjoint(map(key, own))
    return was_whole and len(interface) - len(gaps) >= STAYS_PUBLIC * len(interface)
