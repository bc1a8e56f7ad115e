"""Reads whole decks, one on each line. Only a command does, so its errors are in English."""

import re
from collections import Counter

from games.engine.cards import CODE, DECK, Card
from games.reading.cards import Spelling, joined
from games.reading.text import UnreadableError, plain_lines, shown

_SEPARATORS = re.compile(r"[\s,;|/.:*()<>\[\]{}-]+")
_LABEL = re.compile(r"^\s*(?:(?:deck|hand|deal|game)?\s*#?\d+\s*[:.)]|#?\d+\s)", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?:#(?!\d)|//)")


def read_decks(text: str) -> list[list[Card]]:
    """Blank lines and comments are passed over, and so is a number that begins a line."""
    decks = [
        _read_deck(line, number)
        for number, line in enumerate(plain_lines(text), 1)
        if _SEPARATORS.sub("", line) and not _COMMENT.match(line)
    ]
    if not decks:
        raise UnreadableError("The file holds no deck")
    return decks


def _read_deck(line: str, number: int) -> list[Card]:
    spelling = Spelling.of(line)
    cards: list[Card] = []
    for word in filter(None, _SEPARATORS.split(_LABEL.sub("", joined(line)))):
        if not (found := spelling.cards(word)):
            raise UnreadableError(f"Line {number}: {shown(word)} is not a card")
        cards += found
    counts = Counter(cards)
    wrong = {
        "more than once": [card for card in DECK if counts[card] > 1],
        "missing": [card for card in DECK if not counts[card]],
    }
    faults = [f"{name}: {' '.join(CODE[c] for c in some)}" for name, some in wrong.items() if some]
    if faults:
        size = f"Line {number} has {len(cards)} cards"
        raise UnreadableError(f"{size}, and is not a deck of {len(DECK)}; {'; '.join(faults)}")
    return cards
