"""What the New game dialog asks about the hand to deal."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.records.dealing import choices
from games.text.names import CHOICE_NAMES

# Translators: Answers "Which hand?", beside Easy and Hard.
_ANY_LEVEL, _WINNABLE = _("Any"), _("Any that can be won")
_MAIN = "easy", "medium", "hard"


def menu_levels(variant: str) -> list[tuple[str, StrOrPromise, bool]]:
    """Each choice's word, its name, and whether it is on the dialog's first step."""
    offered = choices(variant)
    names = CHOICE_NAMES | {"": _WINNABLE if "any" in offered else _ANY_LEVEL}
    words = sorted((*offered, ""), key=lambda word: word == "any")
    return [(word, names[word], word in _MAIN) for word in words]
