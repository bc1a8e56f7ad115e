"""Reads a FreeCell position from text. docs/solver.md lists the forms."""

import re
from collections import Counter
from dataclasses import dataclass, field

from django.utils.translation import gettext

from games.engine.cards import CODE, DECK, SUIT, Card
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS
from games.engine.position import Position
from games.reading.cards import Spelling, joined
from games.reading.layouts import Line, columns_from
from games.reading.text import UnreadableError, check_size, plain_lines, shown

_HOME_LABEL = re.compile(r"\W*(?:foundations?|founds|home|основи)\b[\s:=]*", re.IGNORECASE)
_CELLS_LABEL = re.compile(r"\W*(?:(?:free ?)?cells|fc|(?:вільні )?комірки)\b[\s:=]*", re.IGNORECASE)
_COLUMN_LABEL = re.compile(
    r"[\s,;]*(?:(?:col(?:umn)?|cascade|stack|стовпець) ?\d:?|(?:\d ?)?:)(?![\s,;]*(?:col|\d\b))",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^[ ]*(?:row ?)?\d{1,2}(?:[.):] *| +|(?=[\t,;]))", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;|\[\](){}]+")
_REMARK = re.compile(r"(?!empty)[^\W\d_]{4,}", re.IGNORECASE)
_GAP = re.compile(r"[-_.*]+|empty", re.IGNORECASE)


def read_board(text: str) -> Position:
    check_size(text)
    if not "".join(plain_lines(text)).strip():
        raise UnreadableError(gettext("The text is empty."))
    board = _Board(Spelling.of(text))
    for line in plain_lines(text):
        if not line.lstrip().startswith(("#", "//")):
            board.add(joined(line.partition("#")[0]))
    return board.position()


@dataclass
class _Board:
    spelling: Spelling
    home: list[Card] = field(default_factory=list)
    cells: list[Card | None] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def add(self, line: str) -> None:
        if label := _HOME_LABEL.match(line):
            for word in _WORD.findall(line[label.end() :]):
                self.home += self._foundation(word)
        elif label := _CELLS_LABEL.match(line):
            for word in _WORD.findall(line[label.end() :]):
                self.cells += [None] if _GAP.fullmatch(word) else self._cards(word)
        elif label := _COLUMN_LABEL.match(line):
            words = [
                word for word in _WORD.findall(line[label.end() :]) if not _GAP.fullmatch(word)
            ]
            cards = [card for word in words for card in self._cards(word)]
            self.lines.append(Line(cards, is_column=True))
        else:
            self._add_unlabelled(_NUMBERING.sub("", line), is_blank=not line.strip())

    def _add_unlabelled(self, line: str, is_blank: bool) -> None:
        # A remark beside the cards is passed over. If it was meant as one, that will be missing.
        found = _WORD.finditer(line)
        words = [
            word for word in found if not _REMARK.fullmatch(word[0]) or self.spelling.cards(word[0])
        ]
        named = [word for word in words if not _GAP.fullmatch(word[0])]
        known = sum(bool(self.spelling.cards(word[0])) for word in named)
        if not named and not _REMARK.search(line):
            self.lines.append(Line([], is_marked=not is_blank))
        # Anything else is a title, a header or a note. If cards were lost with it, the count tells.
        elif 2 * known > len(named):
            self.lines.append(self._placed(line, words))

    def _placed(self, line: str, words: list[re.Match[str]]) -> Line:
        cards: list[Card] = []
        orders, cells, offsets = [], [], []
        for order, word in enumerate(words):
            for card in [] if _GAP.fullmatch(word[0]) else self._cards(word[0]):
                if len(cards) > len(DECK):  # Too many to be worth placing.
                    _check_deck(cards)
                cards.append(card)
                orders.append(order)
                cells.append(len(re.findall(r"[\t,;|]", line[: word.start()].removeprefix("|"))))
                offsets.append(
                    (word.start(), word.end(), word.start() - line.count("10", 0, word.start()))
                )
        return Line(cards, cells, orders, offsets)

    def _cards(self, word: str) -> list[Card]:
        if cards := self.spelling.cards(word.strip(".:")):
            return cards
        raise UnreadableError(gettext("“%(word)s” is not a card.") % {"word": shown(word)})

    def _foundation(self, word: str) -> list[Card]:
        """Its top card stands for all those beneath. Here 0 is an empty one, not a Ten."""
        if _GAP.fullmatch(word) or re.fullmatch(r"\D[-:=]?0|\D-+", word):
            return []
        top = self._cards(re.sub("[-:=]", "", word))
        return [card for one in top for card in range(SUIT[one], one + 1, 4)]

    def position(self) -> Position:
        parked = [card for card in self.cells if card is not None]
        _check_deck([*self.home, *parked, *(card for line in self.lines for card in line.cards)])
        if len(parked) > len(CELLS):
            raise UnreadableError(gettext("There are more than 4 cards in the free cells."))
        columns = columns_from(self.lines)
        cells = [*(self.cells if len(self.cells) <= len(CELLS) else parked), *[None] * len(CELLS)]
        return Position(
            {
                **{
                    pile: () if card is None else (card,)
                    for pile, card in zip(CELLS, cells, strict=False)
                },
                **{
                    pile: tuple(c for c in self.home if SUIT[c] == suit)
                    for suit, pile in enumerate(FOUNDATIONS)
                },
                **{pile: tuple(cards) for pile, cards in zip(COLUMNS, columns, strict=True)},
            }
        )


def _check_deck(cards: list[Card]) -> None:
    if not cards:
        raise UnreadableError(gettext("No cards were found. Write them like AS, 10H or Q♦."))
    counts = Counter(cards)
    doubled = " ".join(CODE[card] for card in DECK if counts[card] > 1)
    missing = " ".join(CODE[card] for card in DECK if not counts[card])
    faults = []
    if doubled:
        faults.append(gettext("Doubled: %(cards)s.") % {"cards": doubled})
    if missing:
        faults.append(gettext("Missing: %(cards)s.") % {"cards": missing})
    if missing.startswith("A") and not doubled:
        faults.append(
            gettext("If they are on the foundations, add a line such as Foundations: H-6 C-A.")
        )
    if faults:
        raise UnreadableError(" ".join(faults))
