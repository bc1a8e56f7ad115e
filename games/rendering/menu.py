"""What the New game dialog asks: which form of the game, and which kind of hand."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.records.dealing import choices, has_few_easy
from games.text.names import CHOICE_NAMES, VARIANT_NAMES, family

_QUESTIONS = {
    "freecell": _("How many free cells?"),
    "klondike": _("Cards from the stock"),
    "spider": _("How many suits?"),
}
_ANSWERS = {
    "freecell": pgettext_lazy("free cells", "Four"),
    "freecell-3": pgettext_lazy("free cells", "Three"),
    "freecell-2": pgettext_lazy("free cells", "Two"),
    "freecell-1": pgettext_lazy("free cells", "One"),
    # Translators: How many cards a tap on the stock turns over.
    "klondike": _("One at a time"),
    "klondike-turn-3": _("Three at a time"),
    "spider-1": pgettext_lazy("suits", "One"),
    "spider-2": pgettext_lazy("suits", "Two"),
    "spider-4": pgettext_lazy("suits", "Four"),
}
# Translators: These answer "Which hand?", beside Easy and Hard.
_ANY_LEVEL, _WINNABLE = _("Any"), _("Any that can be won")


def menu_choices(variant: str) -> dict[str, Any]:
    game, offered = family(variant), choices(variant)
    siblings = {name: answer for name, answer in _ANSWERS.items() if family(name) == game}
    names = CHOICE_NAMES | {"": _WINNABLE if "any" in offered else _ANY_LEVEL}
    words = sorted((*offered, ""), key=lambda word: word == "any")
    return {
        "sibling_question": _QUESTIONS.get(game),
        "siblings": siblings,
        "levels": [(word, names[word]) for word in words],
        "few_easy": {name: VARIANT_NAMES[name] for name in siblings if has_few_easy(name)},
    }
