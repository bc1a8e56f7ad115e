"""The player's settings. The browser keeps them; an empty value is the default."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise


class Choice(NamedTuple):
    name: str
    label: StrOrPromise
    options: dict[str, StrOrPromise]
    has_samples: bool = False


class Switch(NamedTuple):
    """It is on at any stored value but `off`."""

    name: str
    label: StrOrPromise
    on: str = ""
    off: str = ""
    note: StrOrPromise = ""


_FIRST = (
    Choice(
        "size",
        _("Size of text and card markings"),
        # Translators: The size of text.
        {"": pgettext_lazy("size", "Normal"), "large": _("Large"), "largest": _("Largest")},
    ),
    Choice(
        "theme",
        _("Table"),
        # Translators: The table's colour.
        {"": _("Green"), "light": _("Light"), "dark": _("Dark"), "contrast": _("High contrast")},
        has_samples=True,
    ),
    Switch("timer", _("Calm mode"), on="calm", note=_("No clock, points or comparisons.")),
    Switch("sounds", _("Sounds"), on="on"),
)
_CARDS = (
    Choice(
        "back",
        _("Card backs"),
        # Translators: The ornament on the backs of the cards.
        {"": _("Star"), "blue": _("Sunflower"), "green": _("Tree"), "night": _("Lattice")},
        has_samples=True,
    ),
    Switch("face", _("Plain cards with large numbers"), on="plain"),
    Switch("suits", _("A colour for each suit"), on="four"),
    # Translators: Keep these four letters: the cards then show them in place of A J Q K.
    Switch("indices", _("The letters Т В Д К"), on="cyrillic"),
)
_MOVES = (
    Switch("taps", _("Move in two taps"), on="choose", note=_("First the card, then its place.")),
    Switch(
        "autoplay",
        _("Cards go to the foundations by themselves"),
        off="off",
        note=_("A hand that you have begun stays as it is."),
    ),
    Switch("speed", _("Animation"), off="none"),
    Switch("side", _("Left-handed layout"), on="left"),
)

GROUPS = (
    ("", _FIRST),
    # Translators, on these: Opens a page of Settings.
    (_("How the cards look"), _CARDS),
    (_("How the cards move"), _MOVES),
)
SHORTCUTS = Switch("shortcuts", _("Single-key shortcuts"), off="off")
"""It is with the list of keys."""
PREFERENCES = (*(preference for _title, group in GROUPS for preference in group), SHORTCUTS)
