"""Reads a FreeCell position from text. docs/solver.md lists the forms."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext

from games.engine.cards import CODE, DECK, SUIT, Card
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS
from games.engine.position import Cards, Position
from games.reading.cards import PADDING, Spelling, joined
from games.reading.grouping import (
    WORD,
    has_cards,
    labelled_groups,
    may_have_unlabelled_cells,
    quotes_as_brackets,
    separators,
    without_hyphens,
)
from games.reading.headings import headings_across
from games.reading.json_boards import from_json
from games.reading.labels import Label
from games.reading.layouts import Line, readings_of, unclear_grouping
from games.reading.readings import Reading, Readings
from games.reading.text import UnreadableError, check_size, plain_lines, shown

_GAP = re.compile(r"[-_.*]+|empty|none|null", re.IGNORECASE)
_REMARK = re.compile(r"(?!empty|none|null)[^\W\d_]{4,}", re.IGNORECASE)
_FOUR_TO_A_CELL = re.compile(r"(?: {4}|  \w\w| 10\w){1,4} *")
"""As fc-solve writes them, with nothing but spaces for an empty one."""
_SUIT_AND_RANK = re.compile(r"\b(?:([CDHS])(?:lub|iamond|eart|pade)?s?) ?[-:=] ?(?=\w\w?\b)", re.I)


@dataclass(frozen=True)
class WrittenBoard:
    cells_and_home: list[Cards]
    readings: Readings

    def position(self, reading: Reading) -> Position:
        piles = [*self.cells_and_home, *map(tuple, reading.columns)]
        return Position(dict(zip(CELLS + FOUNDATIONS + COLUMNS, piles, strict=True)))


def read_board(text: str, way: str = "") -> Position:
    """`way`, such as `columns-turned`, settles a text that could mean several boards."""
    board = written_board(text)
    return board.position(board.readings.by_way.get(way) or board.readings.unasked())


def written_board(text: str) -> WrittenBoard:
    """For a caller that can ask which of its readings was meant."""
    check_size(text)
    plain = "".join(plain_lines(text))
    check_size(plain)  # One ligature can stand for eighteen letters.
    if not plain.strip():
        raise UnreadableError(gettext("The text is empty."))
    lines = plain_lines("\n".join(map(quotes_as_brackets, from_json(text).splitlines())))
    spelling = Spelling.of("\n".join(lines))
    board = _Board(spelling)
    groups = labelled_groups(lines, spelling)
    for label, rest in groups:
        board.add(label, rest)
    cells_and_home = board.cells_and_home()  # First, since a missing card is the plainer fault.
    readings = readings_of(board.lines, _headings(lines, spelling))
    if may_have_unlabelled_cells(groups, spelling):
        raise unclear_grouping()
    return WrittenBoard(cells_and_home, readings)


def _headings(lines: list[str], spelling: Spelling) -> list[int]:
    """The last row of them has the say: a spreadsheet's own letters may stand above it."""
    found: list[int] = []
    for line in lines:
        if not has_cards(joined(line), spelling):
            found = headings_across(line) or found
    return found


@dataclass
class _Board:
    spelling: Spelling
    home: set[Card] = field(default_factory=set)
    cells: list[Card | None] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    bare_label: str = ""
    """The kind of the last label, while no card has stood beside it."""
    bare_number: int | None = None

    def add(self, label: Label, rest: str) -> None:
        if label.kind in ("home", "cells"):
            rest = rest.replace(PADDING, "")
        if label.kind == "home":
            for word in WORD.findall(_SUIT_AND_RANK.sub(r"\1-", rest)):
                self.home.update(self._foundation(word))
        elif label.kind == "cells":
            if _FOUR_TO_A_CELL.fullmatch(f" {rest}"):
                rest = rest.replace(" " * 4, " - ")
            for word in WORD.findall(without_hyphens(rest)):
                self.cells += [None] if _GAP.fullmatch(word) else self._cards(word)
        elif has_cards(rest, self.spelling):
            self._add_cards(label, self._placed(label, rest))
        elif label.kind in ("column", "colon") or not re.search(r"[^\W_]", _GAP.sub("", rest)):
            self._add_empty(label, rest)
        if label != Label():
            self.bare_label = "" if WORD.search(rest) else label.kind
            self.bare_number = label.number

    def _add_cards(self, label: Label, line: Line) -> None:
        if label != Label():
            self.lines.append(line)
        elif self.bare_label == "column":  # They stand under their heading.
            at = max(at for at, one in enumerate(self.lines) if one.is_column)
            cards = self.lines[at].cards + line.cards
            self.lines[at:] = [Line(cards, is_column=True, number=self.lines[at].number)]
        elif self.bare_label == "row":
            self.lines.append(replace(line, is_row=True, number=self.bare_number))
            self.bare_label = ""
        elif self.bare_label in ("home", "cells") and len(line.cards) <= len(CELLS):
            raise unclear_grouping()
        else:
            self.lines.append(replace(line, is_deck=self.bare_label == "deck"))
            self.bare_label = ""

    def _add_empty(self, label: Label, rest: str) -> None:
        if label.kind in ("column", "colon"):
            self._placed(label, rest)  # Any word here was meant as a card.
            self.lines.append(Line([], is_marked=True, is_column=True, number=label.number))
        elif not re.fullmatch(r"[\s,]*(?:[\[({]+|[\])}]+)[\s,]*", rest):  # Outer brackets.
            is_marked = bool(rest.strip()) or label != Label()
            self.lines.append(Line([], is_marked=is_marked, number=label.number))

    def _placed(self, label: Label, line: str) -> Line:
        line = without_hyphens(line)
        words = list(WORD.finditer(line))
        while words and _REMARK.fullmatch(words[-1][0]) and not self.spelling.cards(words[-1][0]):
            words.pop()  # A remark after the cards. If it was meant as one, that will be missing.
        cards: list[Card] = []
        orders, cells, offsets = [], [], []
        for order, word in enumerate(words):
            if _GAP.fullmatch(word[0]):
                continue
            if word[0].startswith((".", "--")):  # Gaps that touch a card cannot be counted.
                raise unclear_grouping()
            for card in self._cards(word[0]):
                if len(cards) > len(DECK):  # Too many to be worth placing.
                    _check_deck(cards)
                start, end = word.start(), word.start() + len(word[0].rstrip(".:-"))
                cards.append(card)
                orders.append(order)
                cells.append(len(re.findall(r"[\t,;|]", line[:start])))
                offsets.append((start, end - 1, start - len(re.findall(r"1\d", line[:start]))))
        return Line(
            cards,
            cells,
            orders,
            offsets,
            is_column=label.kind in ("column", "colon"),
            is_row=label.kind == "row",
            is_deck=label.kind == "deck",
            is_split=len(separators(line, self.spelling) - {" {2,}"}) > 1,
            number=label.number,
            words=len(words),
        )

    def _cards(self, word: str) -> list[Card]:
        if cards := self.spelling.cards(word.strip(".:-")):
            return cards
        raise UnreadableError(
            gettext("“%(word)s” is not a card.") % {"word": shown(word.replace(PADDING, ""))}
        )

    def _foundation(self, word: str) -> list[Card]:
        """Its top card stands for all those beneath. Here 0 is an empty one, not a Ten."""
        if _GAP.fullmatch(word) or re.fullmatch(r"\D?[-:=]?0|\D-+", word):
            return []
        top = self._cards(re.sub("[-:=]", "", word))
        return [card for one in top for card in range(SUIT[one], one + 1, 4)]

    def cells_and_home(self) -> list[Cards]:
        parked = [card for card in self.cells if card is not None]
        _check_deck([*self.home, *parked, *(card for line in self.lines for card in line.cards)])
        if len(parked) > len(CELLS):
            raise UnreadableError(gettext("There are more than 4 cards in the free cells."))
        is_placed = not any(card is not None for card in self.cells[len(CELLS) :])
        cells = [[] if card is None else [card] for card in (self.cells if is_placed else parked)]
        home = [[card for card in DECK[suit::4] if card in self.home] for suit in range(4)]
        return [*map(tuple, (cells + [[]] * len(CELLS))[: len(CELLS)] + home)]


def _check_deck(cards: list[Card]) -> None:
    if not cards:
        raise UnreadableError(gettext("No cards were found. Write them like AS, 10H or Q♦."))
    counts = Counter(cards)
    doubled = " ".join(CODE[card] for card in DECK if counts[card] > 1)
    missing = " ".join(CODE[card] for card in DECK if not counts[card])
    faults = []
    if doubled:
        # Translators: Cards that a typed position has twice.
        faults.append(gettext("Doubled: %(cards)s.") % {"cards": doubled})
    if missing:
        faults.append(gettext("Missing: %(cards)s.") % {"cards": missing})
    if missing.startswith("A") and not doubled:
        faults.append(
            # Translators: Keep "Foundations:" in English: the solver reads that word.
            gettext("If they are on the foundations, add a line such as Foundations: H-6 C-A.")
        )
    if faults:
        raise UnreadableError(" ".join(faults))
