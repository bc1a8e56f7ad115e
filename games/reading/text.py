"""What boards and solutions share: their signs, their size, and their errors."""

import re
import unicodedata

from django.utils.text import Truncator
from django.utils.translation import ngettext

from games.text.messages import grouped

MAX_TEXT = 10_000
"""Characters in one board or one solution. Either is usually under 500."""

# A terminal's colour codes, and characters with no width.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"
)
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SIGNS = str.maketrans("№│•", "#|*")


class UnreadableError(ValueError):
    """Its text names the cause, in the reader's language."""


def check_size(text: str, most: int = MAX_TEXT) -> None:
    if len(text) > most:
        raise too_long(most)


def too_long(most: int) -> UnreadableError:
    return UnreadableError(
        ngettext(
            "The text is too long: the limit is %(limit)s character.",
            "The text is too long: the limit is %(limit)s characters.",
            most,
        )
        % {"limit": grouped(most)}
    )


def plain_lines(text: str) -> list[str]:
    """With one kind of space, dash, bar and line end. № becomes #, and marks of quoting go."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_SIGNS))
    return re.sub("[\"'`“”‘’«»]|(?m:^(?:> ?)+)", "", _DASHES.sub("-", text)).splitlines()


def shown(word: str) -> str:
    """A piece of the reader's text, fit to stand in a one-line message."""
    return Truncator("".join(sign if sign.isprintable() else "?" for sign in word[:99])).chars(30)
