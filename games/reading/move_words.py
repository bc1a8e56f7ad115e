"""Parts a solution's lines into moves and remarks, and keeps whatever might be either."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile

from games.reading.cards import Spelling

MOVE = re.compile(r"[1-8a-d][1-8a-dh](?:v[0-9a-f])?")
_ARROW = re.compile(
    r"\b([1-8a-d]) ?(?:->|=>|[>→]|to) ?([1-8a-dh])(?![^\Wv])|\b([1-8a-d])-([1-8a-dh])(?![^\Wv])"
)
_PLACE = r"(stack|freecell) (\d)"
_SPELLED = re.compile(rf"move (a|\d+) cards? from {_PLACE} to (?:{_PLACE}|the foundations)")
_LOST_CELL = r"#(?:n/a|[a-z/0]+[!?])"
"""A spreadsheet's #N/A or #REF! is a lost move, not the start of a comment."""
_COMMENT = re.compile(rf"(?!{_LOST_CELL})#|//")
_NUMBER = re.compile(r"(?<!\S)\d+[.):](?=\s+\S)|^\s*\d+[.):]\s*$")
_FIRST_NUMBER = re.compile(r"(?<!\S)0*[01][.):](?!\S)")
_LABEL = re.compile(r"^\s*(?:moves?|solution):|\b(?:move|step|хід) (?:# ?)?\d+(?::|[.)](?=\s*\S))")
_COUNT = re.compile(r"^\s*moves: ?\d+\s*$|\b\d+ (?:moves|steps|ход(?:и|ів))\b")
_ASIDE = re.compile(r"(\{[^{}]*\}|\([^()]*\)|\[[^\[\]]*\])")
_WORD = re.compile(rf"{_LOST_CELL}|[\w♣♦♥♠]+")
_LOOK_ALIKES = str.maketrans("авсн", "abch")
_CARDS = Spelling("T")


class Doubt(IntEnum):
    """How far a word that looks like a move is from surely being one."""

    NONE = 0
    BEFORE_A_REMARK = 1
    """The 28 of "28 makes room", which might be that of "28 March"."""
    IN_PROSE = 2
    """The 4c of "and then 4c", which might be a card."""
    REMARK = 3
    """A number in prose, or anything in a title or a bracketed remark."""


@dataclass(frozen=True)
class Word:
    text: str
    """Empty for a line that may describe a move in some other way."""
    doubt: Doubt = Doubt.NONE
    remark: str = ""
    """What it stands in, for a message."""


@dataclass
class _Row:
    line: str
    head: list[str]
    """The words before any prose."""
    rest: list[Word]
    has_prose: bool
    is_numbered: bool


def moves_in(word: str) -> list[str]:
    """Usually one, but they may be run together. Empty if the word is anything else."""
    moves = MOVE.findall(word)
    return moves if "".join(moves) == word else []


def is_surely_a_move(word: str) -> bool:
    """Prose has numbers too, and words such as "ah"."""
    return bool(moves_in(word) and re.search(r"\d\D|\D\d", word))


def words_in(lines: list[str]) -> list[Word]:
    has_numbers = any(map(_FIRST_NUMBER.search, lines))  # Or else "28." ends a sentence.
    rows = [_row(line, has_numbers) for line in lines]
    _drop_row_numbers([row for row in rows if row.head])
    words: list[Word] = []
    has_begun = False
    for row in rows:
        head = list(_head_words(row, has_begun))
        if has_begun and row.has_prose and not head and re.search(r"\d", row.line):
            head = [Word("", Doubt.REMARK, row.line)]
        words += head + row.rest
        has_begun |= any(word.doubt < Doubt.REMARK for word in head + row.rest)
    return words


def _drop_row_numbers(rows: list[_Row]) -> None:
    """A first column may count the rows, and 12 would pass for a move. A title has no number."""
    untitled = [row for row in rows if not row.has_prose or any(map(moves_in, row.head[1:]))]
    for listed in (rows, untitled):
        firsts = [row.head[0] for row in listed]
        if len(listed) > 1 and firsts in (_counting(0, firsts), _counting(1, firsts)):
            for row in listed:
                row.head, row.is_numbered = row.head[1:], True
            return


def _head_words(row: _Row, has_begun: bool) -> Iterator[Word]:
    if not row.has_prose or any(map(is_surely_a_move, row.head)):
        return map(Word, row.head)
    is_likely = (has_begun or row.is_numbered) and all(map(moves_in, row.head))
    doubt = Doubt.BEFORE_A_REMARK if is_likely else Doubt.REMARK
    return (Word(text, doubt, row.line) for text in row.head if moves_in(text))


def _row(line: str, has_numbers: bool) -> _Row:
    text, labels = _LABEL.subn("", _COUNT.sub(r"{\g<0>}", line.lower()))
    text = _COMMENT.split(text)[0]
    if spelled := _SPELLED.search(text):
        return _Row(line, [_from_spelled(*spelled.groups())], [], False, False)
    text = _ARROW.sub(
        lambda move: "".join(filter(None, move.groups())), text.translate(_LOOK_ALIKES)
    )
    parts = _ASIDE.split(re.sub(r"(?<=\d)\.0\b", "", text))
    asides: list[Word] = []
    for at in range(1, len(parts), 2):
        found = _WORD.findall(parts[at])
        if parts[at][0] == "{" or any(map(_is_prose, found)):
            asides += (Word(word, Doubt.REMARK, line) for word in found if moves_in(word))
            parts[at] = " "
    text, numbers = _NUMBER.subn("", "".join(parts)) if has_numbers else ("".join(parts), 0)
    said = _WORD.findall(text)
    # A stray letter or two is more likely a mistyped move than a remark.
    has_prose = any(_is_prose(word) and len(word) > 2 for word in said)
    head = list(takewhile(lambda word: not (has_prose and _is_prose(word)), said))
    rest = [word for word in said[len(head) :] if moves_in(word)]
    is_mostly_moves = 2 * len(rest) > len(said) - len(head)
    in_prose = [
        Word(
            word,
            Doubt.IN_PROSE if is_mostly_moves or is_surely_a_move(word) else Doubt.REMARK,
            line,
        )
        for word in rest
    ]
    return _Row(line, head, in_prose + asides, has_prose, bool(numbers or labels))


def _is_prose(word: str) -> bool:
    return word.isalpha() and not moves_in(word) and not (len(word) == 2 and _CARDS.cards(word))


def _from_spelled(
    count: str, kind: str, index: str, to_kind: str | None, to_index: str | None
) -> str:
    """fc-solve's long form counts its piles from 0."""

    def sign(kind: str, index: str) -> str:
        return str(int(index) + 1) if kind == "stack" else chr(ord("a") + int(index))

    target = sign(to_kind, to_index) if to_kind and to_index else "h"
    return sign(kind, index) + target + ("" if count == "a" else f"v{int(count[:3]):x}")


def _counting(first: int, rows: list[str]) -> list[str]:
    return [str(number) for number in range(first, first + len(rows))]
