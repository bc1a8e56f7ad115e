"""Turns what players call a variant or a hand, in any language, into the admin's own words."""

import re

from django.conf import settings
from django.utils import translation

from games.text import names

_GAP = r"[\s,#№()-]"
_NAMES = (names.FAMILY_NAMES, names.FULL_FAMILY_NAMES, names.VARIANT_NAMES, names.FULL_NAMES)


def with_slugs(term: str) -> str:
    """Makes "spider-2, hand № 1" of "Павук, дві масті, розклад № 1"."""
    slugs, hand_words = _vocabulary()
    term = term.lower().strip()
    # The longest first, since "Spider, two suits" begins with "Spider".
    for name in sorted(slugs, key=len, reverse=True):
        pattern = f"{_GAP}+".join(map(re.escape, name))
        if found := re.match(rf"{pattern}\)?(?={_GAP}|$)", term):
            term = slugs[name] + term[found.end() :]
            break
    pieces = re.split(f"({_GAP})", term)
    return "".join("hand" if piece in hand_words else piece for piece in pieces)


def _vocabulary() -> tuple[dict[tuple[str, ...], str], set[str]]:
    slugs: dict[tuple[str, ...], str] = {}
    hand_words: set[str] = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for slug, name in (pair for table in _NAMES for pair in table.items()):
                # A second name may stand in brackets: «Солітер (Вільна комірка)».
                for one in (str(name), *re.findall(r"\((.+?)\)", str(name))):
                    slugs.setdefault(_words(one), slug)
            title = names.page_title("freecell", "")
            hand_words.update(_words(title.replace(str(names.VARIANT_NAMES["freecell"]), "")))
    slugs.pop((), None)
    return slugs, hand_words


def _words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, re.split(_GAP, text.lower())))
