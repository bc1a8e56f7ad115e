"""How long a translation may be. A .po file says it in words, which are read back here."""

import re
from typing import NamedTuple

import polib

from freecell_site.i18n.checks import translations

_SAID = re.compile(r"Room: up to (\d+) letters(?:, and (\d+) in one word)?")
_VALUE_LENGTHS = {"move": 35, "card": 15, "place": 15, "level": 10}
"""What the site puts in a placeholder, in letters. Any other is taken for a number."""
_NUMBER_LENGTH = 4


class Room(NamedTuple):
    letters: int
    """Spaces count."""
    word: int = 0
    """The longest word, where the text may take two lines."""

    def __str__(self) -> str:
        return f"up to {self.letters} letters" + f", and {self.word} in one word" * bool(self.word)


def tightest(rooms: list[Room]) -> Room:
    letters = min(room.letters for room in rooms)
    word = min(room.word or letters for room in rooms)
    return Room(letters, word if word < letters else 0)


def room_of(entry: polib.POEntry) -> Room | None:
    said = _SAID.search(" ".join(entry.comment.split()))
    return Room(int(said[1]), int(said[2] or 0)) if said else None


def overflow(entry: polib.POEntry, room: Room) -> str:
    """Empty if every form fits."""
    for form in translations(entry):
        text = re.sub(r"%\((\w+)\)s", _sample, re.sub(r"<[^<>]*>", "", form)).replace("%%", "%")
        if len(text) > room.letters:
            return f"it has {len(text)} letters, and there is room for {room.letters}"
        word = max(re.split(r"[ -]", text), key=len)
        if room.word and len(word) > room.word:
            return f"“{word}” has {len(word)} letters, and a word has room for {room.word}"
    return ""


def _sample(placeholder: re.Match[str]) -> str:
    return "0" * _VALUE_LENGTHS.get(placeholder[1], _NUMBER_LENGTH)
