"""Reads FreeCell solutions from text into moves. `dialects` plays them."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext, ngettext

from games.reading.cards import Spelling
from games.reading.text import UnreadableError, check_size, plain_lines, shown

MAX_MOVES = 1000
MAX_SOLUTION = 30_000
"""Characters, besides the boards that fc-solve prints. Its long form spends 60 on a move."""

_HEADER = re.compile(
    r"[\s,;]*(?:(?:free ?cell )?(?:game|hand|deal|розклад|гра)[\s:]*#?|#) ?"
    r"(\d{1,3}(?:,\d{3}){1,3}(?!\w)|\d{1,2} \d{3}(?!\w)|\d+)(?![a-z\d])",
    re.IGNORECASE,
)
_MOVE = re.compile(r"[1-8a-d][1-8a-dh](?:v[0-9a-f])?")
_RUN_OF_MOVES = re.compile(rf"(?:\b{_MOVE.pattern}\b[\s,;]*){{3}}", re.IGNORECASE)
_FC_SOLVE_RULE = "=" * 20
_CARDS = Spelling("T")
_ARROW = re.compile(r"\b([1-8a-d]) ?(?:->|=>|[>→]|to) ?([1-8a-dh])|\b([1-8a-d])-([1-8a-dh])")
_PLACE = r"(stack|freecell) (\d)"
_SPELLED = re.compile(rf"move (a|\d+) cards? from {_PLACE} to (?:{_PLACE}|the foundations)")
# A spreadsheet's #N/A or #REF! is a lost move, not the start of a comment.
_COMMENT = re.compile(r"#(?!n/a|[a-z/0]+[!?])|//")
_NUMBER = re.compile(r"(?<!\S)\d+[.):](?=\s)")
# "Moves: 26" on a line of its own is their count.
_LABEL = re.compile(
    r"^\s*(?:moves: ?\d+\s*$|(?:moves?|solution):)|\b(?:move|step|хід) (?:# ?)?\d+[:.)]"
)
_PROSE = re.compile(r"[^\W\d_]{3,}")
_LOOK_ALIKES = str.maketrans("авсн", "abch")


@dataclass
class Solution:
    hand: str | None
    """As its header gave it."""
    lines: list[str] = field(default_factory=list)

    def moves(self) -> list[str]:
        lines = self._without_boards()
        check_size("\n".join(lines), MAX_SOLUTION)
        rows = [words for line in lines if (words := _words(line))]
        # A spreadsheet's first column may count the rows, and 12 would pass for a move.
        if len(rows) > 1 and [row[0] for row in rows] in (_counting(0, rows), _counting(1, rows)):
            rows = [row[1:] for row in rows]
        moves: list[str] = []
        for word in _without_cards([word for row in rows for word in row]):
            if not (found := _moves_in(word)):
                raise UnreadableError(
                    gettext("Move %(number)s, “%(word)s”, is not a move.")
                    % {"number": len(moves) + 1, "word": shown(word)}
                )
            moves += found
            if len(moves) > MAX_MOVES:
                raise UnreadableError(
                    ngettext(
                        "A solution may have at most %(limit)s move.",
                        "A solution may have at most %(limit)s moves.",
                        MAX_MOVES,
                    )
                    % {"limit": MAX_MOVES}
                )
        return moves

    def _without_boards(self) -> list[str]:
        """fc-solve can print the board after each move, where a card such as 4C looks like one."""
        if sum(line.strip() == _FC_SOLVE_RULE for line in self.lines) < 3:
            return self.lines
        if moves := [line for line in self.lines if line.lstrip().startswith("Move")]:
            return moves
        raise UnreadableError(
            gettext("This has fc-solve’s boards but not its moves. Run fc-solve with -m.")
        )


def split_solutions(text: str) -> list[Solution]:
    """One for each header, and one before them if there are moves there."""
    solutions = [Solution(None)]
    for line in plain_lines(text):
        if header := _HEADER.match(line):
            solutions.append(Solution(header[1], _after_header(line[header.end() :])))
        else:
            solutions[-1].lines.append(line)
    has_moves = any(_moves_in(word) for line in solutions[0].lines for word in _words(line))
    return solutions if has_moves or len(solutions) == 1 else solutions[1:]


def _after_header(rest: str) -> list[str]:
    """Moves may follow on its line, but the digits of a name or a note are not moves."""
    if not _PROSE.search(_MOVE.sub("", rest)):
        words = _words(rest)
        begins_with_moves = any(map(_is_surely_a_move, words)) and _moves_in(words[0])
        if begins_with_moves or rest.startswith((":", "\t", ",", ";")):
            return [rest[1:]]
    return [rest[run.start() :]] if (run := _RUN_OF_MOVES.search(rest)) else []


def _words(line: str) -> list[str]:
    """None for a line of prose, such as a title or a solver's remarks."""
    line = _COMMENT.split(_LABEL.sub("", line.lower()))[0]
    if spelled := _SPELLED.search(line):
        return [_from_spelled(*spelled.groups())]
    line = _ARROW.sub(
        lambda move: "".join(filter(None, move.groups())), line.translate(_LOOK_ALIKES)
    )
    line = _NUMBER.sub("", line + " ")
    words = re.findall(r"[\w♣♦♥♠]+", re.sub(r"(?<=\d)\.0\b", "", line))
    moves = sum(bool(_moves_in(word)) for word in words)
    is_prose = any(_PROSE.fullmatch(word) for word in words) and 2 * moves <= len(words)
    return [] if is_prose and not any(map(_is_surely_a_move, words)) else words


def _is_surely_a_move(word: str) -> bool:
    """Prose has numbers too, and words such as "ah"."""
    return bool(_moves_in(word) and re.search(r"\d\D|\D\d", word))


def _without_cards(words: list[str]) -> list[str]:
    """Each move may stand beside the card that it moves."""
    for moves, cards in ((words[::2], words[1::2]), (words[1::2], words[::2])):
        are_paired = len(moves) == len(cards) and all(map(_moves_in, moves))
        if are_paired and all(map(_CARDS.cards, cards)) and not all(map(_moves_in, cards)):
            return moves
    return words


def _moves_in(word: str) -> list[str]:
    """Usually one, but they may be run together. Empty if the word is anything else."""
    moves = _MOVE.findall(word)
    return moves if "".join(moves) == word else []


def _from_spelled(
    count: str, kind: str, index: str, to_kind: str | None, to_index: str | None
) -> str:
    """fc-solve's long form counts its piles from 0."""

    def sign(kind: str, index: str) -> str:
        return str(int(index) + 1) if kind == "stack" else chr(ord("a") + int(index))

    target = sign(to_kind, to_index) if to_kind and to_index else "h"
    return sign(kind, index) + target + ("" if count == "a" else f"v{int(count[:3]):x}")


def _counting(first: int, rows: list[list[str]]) -> list[str]:
    return [str(number) for number in range(first, first + len(rows))]
