"""Takes the moves out of a spreadsheet whose columns have names, in any order."""

import csv
import re

from games.reading.move_words import Doubt, moves_in, words_in
from games.reading.text import plain_lines

_NAMES = {
    "move": r"moves?|notation|play|хід|ходи|запис|нотація",
    "source": r"from|source|звідки|з|із",
    "target": r"to|target|dest(?:ination)?|куди|до|на",
    "count": r"cards|count|size|карт|кількість(?: карт)?",
}
_HOME = re.compile(r"home|foundations?|основ[аиу]")
_TITLE_LINES = 20
_LONGEST_ROW = 300


def without_columns(lines: list[str]) -> list[str]:
    """A line for each row's move. Any other text comes back as it is."""
    for at, line in enumerate(lines[:_TITLE_LINES]):
        for delimiter in "\t;|,":
            if delimiter in line and _begins_with_names(lines[at : at + 4], delimiter):
                names, *rows = _table(lines[at:], delimiter)
                moves = _moves_under(names, [dict(enumerate(row)) for row in rows])
                return lines[:at] + moves if moves else lines
    return lines


def _table(lines: list[str], delimiter: str) -> list[list[str]]:
    table = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = ([*map(_plain, row)] for row in table)
    return [row for row in rows if re.search(r"\w", "".join(row))]


def _begins_with_names(lines: list[str], delimiter: str) -> bool:
    """A title may have a comma too, but no row of the sheet stands right under it."""

    def is_data(row: list[str]) -> bool:
        return any(cell.isdecimal() or _is_move(cell) for cell in row)

    match _table([line[:_LONGEST_ROW] for line in lines], delimiter):
        case [names, first, *_]:
            return len(names) > 1 and is_data(first) and not is_data(names)
    return False


def _moves_under(names: list[str], rows: list[dict[int, str]]) -> list[str]:
    """Empty unless it is clear which columns hold the moves."""
    filled: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in row.items():
            filled.setdefault(at, []).extend([cell] * bool(cell))
    numbers = [at for at, cells in filled.items() if _are_counting(cells)]
    movers = [
        at
        for at, cells in filled.items()
        if at not in numbers and 2 * sum(map(_is_move, cells)) > len(cells)
    ]

    def named(kind: str) -> list[int]:
        return [at for at, name in enumerate(names) if re.fullmatch(_NAMES[kind], name)]

    ends = named("source") + named("target")
    if chosen := [at for at in movers if at in named("move")]:
        moves = [" ".join(row.get(at, "") for at in chosen) for row in rows]
    elif len(ends) == 2:
        moves = [_from_ends(row, ends, named("count")) for row in rows]
    elif len(movers) == 1 < len(filled):
        moves = [row.get(movers[0], "") for row in rows]
    else:
        return []
    # A row with no move may have it in the wrong cell.
    beside = (" ".join(cell for at, cell in row.items() if at not in numbers) for row in rows)
    moves = [move.strip() or f"{{{rest}}}" for move, rest in zip(moves, beside, strict=True)]
    if len(numbers) == 1 and len(order := filled[numbers[0]]) == len(moves):  # It may be sorted.
        moves = [move for _, move in sorted(zip(map(int, order), moves, strict=True))]
    return moves


def _from_ends(row: dict[int, str], ends: list[int], counts: list[int]) -> str:
    source, target = (_HOME.sub("h", row.get(at, "")) for at in ends)
    count = row.get(counts[0], "") if counts else ""
    return source + target + (f"v{int(count):x}" if re.fullmatch("1?[0-9]", count) else "")


def _plain(cell: str) -> str:
    return re.sub(r"(?<=\d)\.0?$", "", " ".join(plain_lines(cell)).strip(" *").lower())


def _is_move(cell: str) -> bool:
    words = words_in([cell])
    return bool(words) and all(word.doubt is Doubt.NONE and moves_in(word.text) for word in words)


def _are_counting(cells: list[str]) -> bool:
    """From 0 or 1 with none missed, in any order."""
    return len(cells) > 1 and any(
        sorted(cells) == sorted(map(str, range(first, first + len(cells)))) for first in (0, 1)
    )
