"""What the New game dialog asks about the hand to deal."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.kinds import VARIANT_NAMES, game_of
from games.records.dealing import choices, has_few_easy
from games.text.names import CHOICE_NAMES

# Translators: These answer "Which hand?", beside Easy and Hard.
_ANY_LEVEL, _WINNABLE = _("Any"), _("Any that can be won")


def menu_choices(variant: str) -> dict[str, Any]:
    game, offered = game_of(variant), choices(variant)
    names = CHOICE_NAMES | {"": _WINNABLE if "any" in offered else _ANY_LEVEL}
    words = sorted((*offered, ""), key=lambda word: word == "any")
    return {
        "levels": [(word, names[word]) for word in words],
        "few_easy": {name: VARIANT_NAMES[name] for name in game.variants if has_few_easy(name)},
    }
