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

PREFERENCES = (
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
    Preference("side", _("Layout"), {"": _("Right-handed"), "left": _("Left-handed")}),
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
    Preference("timer", _("Timer"), {"": _("Shown"), "hidden": _("Hidden")}),
    Preference(
        "speed",
        _("Animation"),
        # Translators: The speed of the cards' animation.
        {"slow": _("Slow"), "": _("Normal"), "fast": _("Fast"), "none": _("No animation")},
    ),
    Preference("sounds", _("Sounds"), {"on": _ON, "": _OFF}),
    Preference("shortcuts", _("Single-key shortcuts"), {"": _ON, "off": _OFF}),
)
