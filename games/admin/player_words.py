"""Turns what players call a variant or a hand, in any language, into the admin's own words."""

import re

from django.conf import settings
from django.utils import translation

from games.kinds import GAMES

_GAP = r"[\s,#№()-]"
_NAMES = [
    (slug, name)
    for game in GAMES.values()
    for slug, name in [
        (game.slug, game.name),
        (game.slug, game.full_name),
        *((variant, info.name) for variant, info in game.variants.items()),
        *((variant, info.full_name) for variant, info in game.variants.items()),
    ]
]


def with_slugs(term: str) -> str:
    """Makes "freecell-2, hand № 1" of "Солітер, дві комірки, розклад № 1"."""
    slugs, hand_words = _vocabulary()
    term = term.lower().strip()
    # The longest first, since a variant's name begins with its game's.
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
            for slug, name in _NAMES:
                # A second name may stand in brackets: «Солітер (Вільна комірка)».
                for one in (str(name), *re.findall(r"\((.+?)\)", str(name))):
                    slugs.setdefault(_words(one), slug)
            title = translation.gettext("%(game)s, hand #%(hand)s") % {"game": "", "hand": ""}
            hand_words.update(_words(title))
    slugs.pop((), None)
    return slugs, hand_words


def _words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, re.split(_GAP, text.lower())))
