"""Reads a search for a hand, as a list shows it or as a player would say it, in any language."""

import re
from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from django.conf import settings
from django.db.models import Q
from django.utils import translation

from games.kinds import GAMES

Words = tuple[str, ...]


def hands_matching(
    term: str, stored_as: Callable[[str], list[str]] = lambda variant: [variant]
) -> Q | None:
    """For "617", "Косинка", "spider-2 617" or "Пасьянс № 617". A game is all of its variants.

    "FreeCell 2" is both a variant and a hand, so every reading counts.
    """
    names, fillers = _vocabulary()
    words, readings = _words(term), []
    for start in range(len(words) + 1):
        for name, variants in names.items():
            if words[start : start + len(name)] != name:
                continue
            rest = [
                one for one in (*words[:start], *words[start + len(name) :]) if one not in fillers
            ]
            stored = Q(variant__in=[one for variant in variants for one in stored_as(variant)])
            if hand := _hand(rest):
                readings.append(stored & Q(hand=hand))
            elif name and not rest:
                readings.append(stored)
    return reduce(or_, readings) if readings else None


def _hand(words: list[str]) -> int | None:
    """Nothing but its number, or "Guest 12" would be a hand."""
    found = re.fullmatch(r"[0-9]{1,5}|[0-9]{1,2} [0-9]{3}", " ".join(words))
    return int("".join(words)) if found else None


def _vocabulary() -> tuple[dict[Words, list[str]], set[str]]:
    """The variants that each name stands for, and the words that say nothing, such as "hand"."""
    names: dict[Words, list[str]] = {(): [one for game in GAMES.values() for one in game.variants]}
    fillers = {"#", "№", "game", "гра"}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for name, variants in _names():
                names.setdefault(_words(name), variants)
            title = translation.gettext("%(game)s, hand #%(hand)s") % {"game": "", "hand": ""}
            fillers.update(
                _words(title), _words(translation.pgettext("the site’s name", "Solitaire"))
            )
    return names, fillers


def _names() -> Iterator[tuple[str, list[str]]]:
    """A game's come first, since one of its variants may share them."""
    for game in GAMES.values():
        # A second name may stand in brackets: «Солітер (Вільна комірка)».
        seconds = re.findall(r"\((.+?)\)", str(game.full_name))
        # People write "Tri Peaks" and "Free-Cell" too.
        parted = [re.sub(r"\B(?=[A-Z])", gap, str(game.name)) for gap in " -"]
        for name in (game.slug, game.name, game.full_name, *seconds, *parted):
            yield str(name), list(game.variants)
        for variant, info in game.variants.items():
            numbered = f"{game.name} {variant.removeprefix(game.slug).replace('-', ' ')}"
            for name in (variant, numbered, info.name, info.full_name):
                yield str(name), [variant]


def _words(text: str) -> Words:
    return tuple(re.findall(r"[#№]|[^\s,.:#№()«»“”\"]+", text.casefold()))
