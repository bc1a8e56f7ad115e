"""Works out how lines of cards stand for the eight columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from django.utils.translation import gettext, ngettext

from games.engine.cards import DECK, Card
from games.engine.freecell import COLUMNS
from games.reading.text import UnreadableError

WIDTH = len(COLUMNS)
FRESH_ROWS = [8, 8, 8, 8, 8, 8, 4]


@dataclass(frozen=True)
class Line:
    cards: list[Card]
    cells: Sequence[int] = ()
    """Where each card stands, by three measures. This one counts a spreadsheet's cells."""
    orders: Sequence[int] = ()
    """This one counts words, where a dash may hold an empty place."""
    offsets: Sequence[tuple[int, int, int]] = ()
    """This one counts characters, for text that is lined up with spaces: to the card's start, to
    its end, and to its start if each 10 before it is taken as one character."""
    is_marked: bool = False
    """Has no cards, but is not blank either: a dash, say, or a row of commas."""
    is_column: bool = False
    """Said so itself, with a colon or a label."""


def columns_from(lines: list[Line]) -> list[list[Card]]:
    filled = [line for line in lines if line.cards]
    counts = [len(line.cards) for line in filled]
    if any(line.is_column for line in lines):
        return _as_columns([line for line in lines if line.cards or line.is_column])
    if rows := _rows_with_gaps(filled):
        return _from_rows(rows)
    if counts in (FRESH_ROWS, [len(DECK)], [1] * len(DECK)):
        dealt = [card for line in filled for card in line.cards]
        return [dealt[index::WIDTH] for index in range(WIDTH)]
    # Rows whose gaps were lost in copying get shorter down the page, to nearly nothing.
    tapers = len(counts) > 1 and counts[0] <= WIDTH and counts == sorted(counts, reverse=True)
    if tapers and (counts[0] == WIDTH or len(counts) > WIDTH or counts[-1] < 5):
        raise _ambiguous()
    # Lines without cards are only spacing, unless they make the count right.
    spoken = [line for line in lines if line.cards or line.is_marked]
    used = [index for index, line in enumerate(lines) if line.cards]
    between = lines[used[0] : used[-1] + 1] if len(used) > WIDTH / 2 else []
    return _as_columns(next((one for one in (spoken, between) if len(one) == WIDTH), filled))


def _as_columns(lines: list[Line]) -> list[list[Card]]:
    if len(lines) > WIDTH:
        raise UnreadableError(
            ngettext(
                "There is %(count)s line of cards, but FreeCell has only 8 columns.",
                "There are %(count)s lines of cards, but FreeCell has only 8 columns.",
                len(lines),
            )
            % {"count": len(lines)}
        )
    return [line.cards for line in lines] + [[] for _ in range(WIDTH - len(lines))]


def _rows_with_gaps(lines: list[Line]) -> list[dict[int, Card]] | None:
    """A column has no gaps, so lines that have them, by any measure, are rows as on a screen."""
    if not lines:
        return None
    measures: list[list[Sequence[int]]] = [
        [line.cells for line in lines],
        [line.orders for line in lines],
        *(_on_a_grid([[at[way] for at in line.offsets] for line in lines]) for way in range(3)),
    ]
    for places in measures:
        every = [place for row in places for place in row]
        if any(
            len(set(row)) != len(line.cards) or len(row) != len(line.cards)
            for row, line in zip(places, lines, strict=True)
        ):
            continue
        left = min(every)
        has_gaps = any(row[-1] - left >= len(row) for row in places)
        if has_gaps and max(every) - left < WIDTH:
            margin = max(max(every) - WIDTH + 1, 0)
            return [
                {place - margin: card for place, card in zip(row, line.cards, strict=True)}
                for row, line in zip(places, lines, strict=True)
            ]
    return None


def _on_a_grid(offsets: list[list[int]]) -> list[Sequence[int]]:
    """The columns, if the cards stand at an exact pitch of characters."""
    left = min(row[0] for row in offsets)
    pitch = gcd(*(at - left for row in offsets for at in row))
    return [[(at - left) // pitch for at in row] if pitch >= 3 else [] for row in offsets]


def _from_rows(rows: list[dict[int, Card]]) -> list[list[Card]]:
    columns: list[list[Card]] = [[] for _ in range(WIDTH)]
    for depth, row in enumerate(rows):
        for index, card in row.items():
            if len(columns[index]) != depth:  # It would hang in the air.
                raise _ambiguous()
            columns[index].append(card)
    return columns


def _ambiguous() -> UnreadableError:
    return UnreadableError(
        gettext(
            "It is not clear whether the lines are columns or rows. Write each column on a line "
            "of its own, starting with a colon."
        )
    )
