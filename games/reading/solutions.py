"""Reads FreeCell solutions from text into moves. `dialects` has the ways to play them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from django.utils.translation import gettext, ngettext

from games.engine.position import Position
from games.reading.cards import Spelling
from games.reading.dialects import Replay, replay_written
from games.reading.move_words import MOVE, Doubt, Word, is_surely_a_move, moves_in, words_in
from games.reading.sheets import without_columns
from games.reading.text import UnreadableError, check_size, plain_lines, shown, too_long

MAX_MOVES = 1000
MAX_SOLUTION = 30_000
"""Characters, besides the boards that fc-solve prints. Its long form spends 60 on a move."""
_MAX_WITH_BOARDS = 1_000_000

_HEADER = re.compile(
    r"[\s,;]*(?:(?:free ?cell )?(?:game|hand|deal|розклад|гра)[\s:]*#?|#) ?"
    r"(\d{1,3}(?:,\d{3}){1,3}(?!\w)|\d{1,2} \d{3}(?!\w)|\d+)(?![a-z\d])",
    re.IGNORECASE,
)
_LONGEST_HEADER = 200
_LINE = re.compile("[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_RUN_OF_MOVES = re.compile(rf"(?:\b{MOVE.pattern}\b[\s,;]*){{3}}", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{3,}")
_FC_SOLVE_RULE = "=" * 20
_CARDS = Spelling("T")
_LIKELIEST_FIRST = (Doubt.IN_PROSE, Doubt.BEFORE_A_REMARK, Doubt.REMARK, Doubt.NONE)


@dataclass
class Solution:
    hand: str | None
    """As its header gave it."""
    lines: list[str] = field(default_factory=list)

    def moves(self) -> list[str]:
        """As they most likely are. `replay` also tries the words that may or may not be moves."""
        words = self._words()
        return _moves(words, _LIKELIEST_FIRST[0]) or _moves(words, Doubt.REMARK)

    def replay(self, start: Position) -> Replay:
        """The reading that wins, or else the one that gets furthest, with what it left out."""
        words = self._words()
        tried: dict[tuple[str, ...], tuple[Replay, Doubt]] = {}
        for most in _LIKELIEST_FIRST:
            with suppress(UnreadableError):
                if (moves := tuple(_moves(words, most))) not in tried:
                    tried[moves] = (replay := replay_written(start, moves)), most
                    if replay.won:
                        return replay
        _moves(words, _LIKELIEST_FIRST[0])  # A word that is no move is the plainer fault.
        replay, most = max(tried.values(), key=lambda one: len(one[0].moves))
        if line := _left_out(words, most, len(replay.moves)):
            warning = gettext("“%(text)s” was taken for a remark, but may hold a move.")
            replay.error = f"{warning % {'text': shown(line)}} {replay.error}"
        return replay

    def _words(self) -> list[Word]:
        lines = self._without_boards()
        check_size("\n".join(lines), MAX_SOLUTION)
        text = "\n".join(plain_lines("\n".join(without_columns(lines))))
        check_size(text, MAX_SOLUTION)  # One ligature can stand for eighteen letters.
        return words_in(text.splitlines())

    def _without_boards(self) -> list[str]:
        """fc-solve can print the board after each move, where a card such as 4C looks like one."""
        if sum(_FC_SOLVE_RULE in line and len(line) < 30 for line in self.lines) < 3:
            return self.lines
        if moves := [line for line in self.lines if line.lstrip("> \t").startswith("Move")]:
            return moves
        if not any("Foundations" in line or "H-" in line for line in self.lines):
            return self.lines
        raise UnreadableError(
            gettext("This has fc-solve’s boards but not its moves. Run fc-solve with -m.")
        )


def split_solutions(text: str) -> list[Solution]:
    """One for each header, and one before them if there are moves there."""
    return list(each_solution(text))


def each_solution(text: str) -> Iterator[Solution]:
    """Holds one at a time, and gives up on the whole text at one that is vastly too long."""
    solution, size = Solution(None), 0
    for found in _LINE.finditer(text):
        line = found[0]
        header = _HEADER.match("".join(plain_lines(line[:_LONGEST_HEADER])))
        if header:
            if solution.hand or _has_moves(solution):
                yield solution
            solution, size = Solution(header[1]), 0
        if (size := size + len(line) + 1) > _MAX_WITH_BOARDS:
            raise too_long(MAX_SOLUTION)
        if header and len(line) <= MAX_SOLUTION:
            solution.lines += _after_header("".join(plain_lines(line))[header.end() :])
        else:
            solution.lines.append(line)
    yield solution


def _has_moves(preface: Solution) -> bool:
    words = words_in(plain_lines("\n".join(preface.lines)[-MAX_SOLUTION:]))
    return any(word.doubt < Doubt.REMARK and moves_in(word.text) for word in words)


def _after_header(rest: str) -> list[str]:
    """Moves may follow on its line, but the digits of a name or a note are hardly moves."""
    if not rest.strip():
        return []
    if not _PROSE.search(MOVE.sub("", rest)):
        words = [word.text for word in words_in([rest])]
        begins_with_moves = any(map(is_surely_a_move, words)) and moves_in(words[0])
        if begins_with_moves or rest.startswith((":", "\t", ",", ";")):
            return [rest[1:]]
    start = run.start() if (run := _RUN_OF_MOVES.search(rest)) else len(rest)
    return [f"{{{rest[:start].strip()}}}", rest[start:]]


def _moves(words: list[Word], most: Doubt) -> list[str]:
    moves: list[str] = []
    for word in _without_cards([word.text for word in words if word.text and word.doubt <= most]):
        if not (found := moves_in(word)):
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


def _left_out(words: list[Word], most: Doubt, made: int) -> str:
    """The last remark that may have held a move, before the move that failed."""
    remark = ""
    for word in words:
        if word.doubt > most or not word.text:
            remark = word.remark
        elif (made := made - len(moves_in(word.text))) < 0:
            break
    return remark


def _without_cards(words: list[str]) -> list[str]:
    """Each move may stand beside the card that it moves."""
    for moves, cards in ((words[::2], words[1::2]), (words[1::2], words[::2])):
        are_paired = len(moves) == len(cards) and all(map(moves_in, moves))
        if are_paired and all(map(_CARDS.cards, cards)) and not all(map(moves_in, cards)):
            return moves
    return words
