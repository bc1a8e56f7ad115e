"""A field for a name or a title that other people will read."""

import re
import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext, ngettext

NAME_LENGTH = 24
_JOINERS = "\u200c\u200d"
"""Some scripts and many emoji are spelt with these."""
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
"""Letters and signs that show as nothing."""


def tidy(text: str) -> str:
    """One line, without the unseen marks that pasting brings or that turn the text around it."""
    words = (
        "".join(
            one for one in word if unicodedata.category(one) not in ("Cc", "Cf") or one in _JOINERS
        ).strip(_JOINERS)
        for word in _BLANKS.sub(" ", text).split()
    )
    line = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    return line if any(unicodedata.category(one)[0] in "LNPS" for one in line) else ""


class NameField(forms.Field):
    """It sets no `maxlength`, with which a browser would cut a pasted name short unasked."""

    def __init__(self, longest: int = NAME_LENGTH, **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest

    def to_python(self, value: str | None) -> str:
        return tidy(value or "")

    def validate(self, value: str) -> None:
        if self.required and not value:
            raise forms.ValidationError(gettext("Type something here first."))
        if len(value) > self.longest:
            text = ngettext(
                "That is too long. Use at most %(most)s character.",
                "That is too long. Use at most %(most)s characters.",
                self.longest,
            )
            raise forms.ValidationError(text % {"most": self.longest})
