"""The choices in the Settings dialog. The browser keeps them; an empty value is the default."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise


class Preference(NamedTuple):
    name: str
    label: StrOrPromise
    options: dict[str, StrOrPromise]
    note: StrOrPromise = ""


# Translators: The state of a setting.
_ON = pgettext_lazy("setting", "On")
_OFF = pgettext_lazy("setting", "Off")

_FIRST = (
    Preference(
        "size",
        _("Size of text and card markings"),
        # Translators: The size of text.
        {"": pgettext_lazy("size", "Normal"), "large": _("Large"), "largest": _("Largest")},
    ),
    Preference("face", _("Cards"), {"": _("Embroidered"), "plain": _("Plain, large numbers")}),
    Preference(
        "timer",
        _("Calm mode"),
        {"": _OFF, "hidden": _("No clock"), "calm": _ON},
        _("It hides the clock, points and comparisons. They are still recorded."),
    ),
)
_LOOKS = (
    Preference(
        "theme",
        _("Table"),
        # Translators: The table's colour.
        {"": _("Green"), "light": _("Light"), "dark": _("Dark"), "contrast": _("High contrast")},
    ),
    Preference(
        "back",
        _("Card backs"),
        # Translators: The ornament on the backs of the cards.
        {"": _("Star"), "blue": _("Sunflower"), "green": _("Tree"), "night": _("Lattice")},
    ),
    Preference("suits", _("Suit colours"), {"": _("Two"), "four": _("Four")}),
    Preference("indices", _("Letters on the cards"), {"": "A J Q K", "cyrillic": "Т В Д К"}),
)
_MOVES = (
    Preference(
        "taps",
        _("A tap on a card"),
        {"": _("Moves it"), "choose": _("Picks it up")},
        _("If it picks the card up, a second tap says where it goes."),
    ),
    Preference(
        "autoplay",
        _("Cards go to the foundations by themselves"),
        {"": _ON, "off": _OFF},
        _("A hand that you have begun stays as it is."),
    ),
    Preference("side", _("Layout"), {"": _("Right-handed"), "left": _("Left-handed")}),
)
_THE_REST = (
    Preference("sounds", _("Sounds"), {"on": _ON, "": _OFF}),
    Preference(
        "speed",
        _("Animation"),
        # Translators: The speed of the cards' animation.
        {"slow": _("Slow"), "": _("Normal"), "fast": _("Fast"), "none": _("No animation")},
    ),
    Preference("shortcuts", _("Single-key shortcuts"), {"": _ON, "off": _OFF}),
)

GROUPS = (
    ("", _FIRST),
    # Translators: This and the next two each open a page of Settings.
    (_("Colours and card backs"), _LOOKS),
    (_("How the cards move"), _MOVES),
    (_("Sounds, animation and keys"), _THE_REST),
)
PREFERENCES = tuple(preference for _title, group in GROUPS for preference in group)
