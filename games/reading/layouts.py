"""Works out how lines of cards stand for the eight columns, and refuses to guess."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from math import gcd

from django.utils.translation import gettext, ngettext

from games.engine.cards import DECK, Card, builds_on
from games.engine.deals import is_numbered_deal
from games.engine.freecell import COLUMNS
from games.reading.text import UnreadableError

WIDTH = len(COLUMNS)
FRESH_ROWS = [8, 8, 8, 8, 8, 8, 4]
FRESH_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_DEALT = max(FRESH_COLUMNS)
"""A card that lies deeper than this was put there, so it builds on the one under it."""
_MORE_THAN_CHANCE = 8
_AN_ENDING = 13
"""So few cards are often written with no lines for the empty columns."""

Columns = list[list[Card]]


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
    """Said so itself, with a colon or a label. So do the next two."""
    is_row: bool = False
    is_deck: bool = False
    is_split: bool = False
    """Has separators of two kinds, so it may hold several groups."""
    number: int | None = None
    words: int = 0
    """Its cards and the dashes among them."""


def columns_from(lines: list[Line]) -> Columns:
    lines = _gathered(_without_counts(lines))
    filled = [line for line in lines if line.cards]
    if not filled:
        return [[] for _ in COLUMNS]
    counts = [len(line.cards) for line in filled]
    says_rows = any(line.is_row for line in filled)
    if any(line.is_column for line in lines):
        if says_rows or _may_be_labelled_rows(lines) or _from_rows_with_gaps(filled):
            raise _ambiguous()
        return _as_columns([line for line in lines if line.is_column or not line.is_marked])
    if (numbers := [line.number for line in filled if line.number is not None]) != sorted(numbers):
        filled.sort(key=lambda line: line.number or 0)
        counts = [len(line.cards) for line in filled]
    if columns := _from_rows_with_gaps(filled):
        return columns
    if counts == [len(DECK)]:
        return _from_one_list(filled[0])
    if counts == FRESH_ROWS:
        return _from_fresh_rows([card for line in filled for card in line.cards])
    if says_rows or _may_be_rows(filled):
        raise _ambiguous()
    # Fewer lines than columns may be a longer list, wrapped.
    if len(filled) < WIDTH and (
        any(line.is_split for line in filled) or not _can_arise([line.cards for line in filled])
    ):
        raise unclear_grouping()
    columns = _as_columns(lines)
    if _is_upside_down(columns):
        raise UnreadableError(
            gettext(
                "The columns seem to begin with their uncovered cards. Begin each with its most "
                "deeply buried card. If they do already, put a colon before each."
            )
        )
    return columns


def _without_counts(lines: list[Line]) -> list[Line]:
    """The number before a line may say how many cards it has. Two lines then share one."""
    numbers = [line.number for line in lines if line.number is not None]
    are_counts = all(line.number in (None, len(line.cards)) for line in lines)
    if are_counts and len(set(numbers)) < len(numbers):
        return [replace(line, number=None) for line in lines]
    return lines


def _gathered(lines: list[Line]) -> list[Line]:
    """With one card on each line, blank lines part the groups."""
    filled = [line for line in lines if line.cards]
    if any(len(line.cards) > 1 or line.is_column for line in filled):
        return lines
    runs = [list(run) for has, run in groupby(lines, lambda line: bool(line.cards)) if has]
    if len(filled) <= WIDTH:  # Each line may be a column, and each blank one too.
        if 1 < len(runs) < len(filled):
            raise unclear_grouping()
        return lines
    return [
        Line([line.cards[0] for line in run], is_deck=run[0].is_deck)
        for run in (runs if len(runs) < len(filled) else [filled])
    ]


def _may_be_rows(filled: list[Line]) -> bool:
    """Rows whose gaps were lost in copying never get longer down the page."""
    counts = [len(line.cards) for line in filled]
    if counts in ([1], FRESH_COLUMNS) or counts[0] > WIDTH or counts != sorted(counts)[::-1]:
        return False
    if len(filled) != WIDTH:
        return True
    # An eighth row would have been built on the seventh.
    *_, seventh, eighth = (line.cards for line in filled)
    is_built = all(any(builds_on(card, base) for base in seventh) for card in eighth)
    is_labelled = all(line.is_column for line in filled)
    return is_built or not (is_labelled or _can_arise([line.cards for line in filled]))


def _may_be_labelled_rows(lines: list[Line]) -> bool:
    """People who are told to begin with a colon put one before rows too."""
    filled = [line for line in lines if line.cards]
    columns = [line.cards for line in filled]
    if not _may_be_rows(filled):
        return False
    if sum(line.is_column or bool(line.cards) for line in lines) == WIDTH:
        return len(filled) == len(columns[0]) == WIDTH and not _can_arise(columns)
    is_numbered = all(line.number is not None for line in filled)
    return not _can_arise(columns) or (not is_numbered and sum(map(len, columns)) > _AN_ENDING)


def _may_be_rows_upwards(filled: list[Line]) -> bool:
    """Written from the bottom of the table, rows never get shorter, and end with a full one."""
    columns = [line.cards for line in filled]
    counts = [len(cards) for cards in columns]
    return counts == sorted(counts) and counts[-1] == WIDTH and not _can_arise(columns)


def _can_arise(columns: Columns) -> bool:
    pairs = (pair for cards in columns for pair in pairwise(cards[_DEALT - 1 :]))
    return all(builds_on(card, base) for base, card in pairs)


def _is_upside_down(columns: Columns) -> bool:
    """Whether, turned over, they are a numbered hand, or have many more runs than chance gives."""
    turned = [cards[::-1] for cards in columns]
    if list(map(len, columns)) == FRESH_COLUMNS and is_numbered_deal(_dealing_order(turned)):
        return True
    upright, inverted = (
        sum(builds_on(card, base) for cards in way for base, card in pairwise(cards))
        for way in (columns, turned)
    )
    return inverted - upright >= _MORE_THAN_CHANCE


def _dealing_order(columns: Columns) -> list[Card]:
    return [columns[at % WIDTH][at // WIDTH] for at in range(len(DECK))]


def _dealt(cards: list[Card]) -> Columns:
    return [cards[index::WIDTH] for index in range(WIDTH)]


def _from_fresh_rows(cards: list[Card]) -> Columns:
    """One move can leave the same shape, once the last row's gaps are lost."""
    columns = _dealt(cards)
    may_have_moved = any(builds_on(cards[-1], short[-1]) for short in columns[FRESH_ROWS[-1] :])
    if may_have_moved and is_numbered_deal(cards[:WIDTH]) and not is_numbered_deal(cards):
        raise _ambiguous()
    return columns


def _from_one_list(line: Line) -> Columns:
    """It may run across the table or down each column. A numbered hand shows which."""
    if line.is_deck or is_numbered_deal(line.cards):
        return _dealt(line.cards)
    cards = iter(line.cards)
    columns = [[next(cards) for _ in range(count)] for count in FRESH_COLUMNS]
    if is_numbered_deal(_dealing_order(columns)):
        return columns
    raise UnreadableError(
        gettext(
            "The cards are in one list, so it is not clear where a column ends. Write each column "
            "on a line of its own. If they are in dealing order, put “Deck:” before them."
        )
    )


def _as_columns(lines: list[Line]) -> Columns:
    filled = [line for line in lines if line.cards]
    if _has_gaps([line.orders for line in filled if line.orders]) or _may_be_rows_upwards(filled):
        raise _ambiguous()
    if len(filled) > WIDTH:
        raise UnreadableError(
            ngettext(
                "There is %(count)s line of cards, but FreeCell has only 8 columns.",
                "There are %(count)s lines of cards, but FreeCell has only 8 columns.",
                len(filled),
            )
            % {"count": len(filled)}
        )
    spoken = [line for line in lines if line.cards or line.is_marked]
    if numbered := _by_number([line for line in spoken if line.cards or line.number is not None]):
        return numbered
    # Lines without cards are only spacing, unless they make the count right in just one way.
    used = [index for index, line in enumerate(lines) if line.cards]
    between = lines[used[0] : used[-1] + 1]
    ways = [[line.cards for line in way] for way in (filled, spoken, between) if len(way) == WIDTH]
    if ways and all(way == ways[0] for way in ways):
        return ways[0]
    if (
        ways
        or len(spoken) > WIDTH
        or any(line not in spoken for line in lines[: used[-1]][max(used[0] - 1, 0) :])
    ):
        raise UnreadableError(
            gettext(
                "It is not clear which columns are empty. Write an empty one as a line with only "
                "a colon."
            )
        )
    return [line.cards for line in spoken] + [[] for _ in range(WIDTH - len(spoken))]


def _has_gaps(orders: list[Sequence[int]]) -> bool:
    """A dash is no gap if it begins every line, or stands between every two cards."""
    firsts = {row[0] for row in orders}
    steps = {max(after - before, 1) for row in orders for before, after in pairwise(row)}
    return len(steps) > 1 or len(firsts) > 1 or max(firsts, default=0) > 1


def _by_number(lines: list[Line]) -> Columns | None:
    """None if they have no numbers, or only those of a spreadsheet's rows."""
    numbered = {line.number: line.cards for line in lines if line.number is not None}
    if not numbered:
        return None
    if any(line.cards and numbered.get(line.number or 0) is not line.cards for line in lines):
        raise unclear_grouping()
    first = min(*numbered, 1)
    if max(numbered) < first + WIDTH:
        return [numbered.get(first + index, []) for index in range(WIDTH)]
    if list(numbered) != sorted(numbered):
        raise unclear_grouping()
    return None


def _from_rows_with_gaps(lines: list[Line]) -> Columns | None:
    """A column has no gaps, so lines that have them, by any measure, are rows as on a screen."""
    written: list[list[Sequence[int]]] = [
        [line.cells for line in lines],
        [line.orders for line in lines],
    ]
    spaced = [_on_a_grid([[at[way] for at in line.offsets] for line in lines]) for way in range(3)]
    for places in written + spaced:
        if any(len(set(row)) != len(line.cards) for row, line in zip(places, lines, strict=True)):
            continue
        left, right = min(row[0] for row in places), max(row[-1] for row in places)
        if right - left >= WIDTH or all(row[-1] - left < len(row) for row in places):
            continue
        if all(list(row) == list(range(0, 2 * len(row), 2)) for row in places):
            continue  # A dash after every card is a separator.
        margin = max(right - WIDTH + 1, 0)
        columns: Columns = [[] for _ in COLUMNS]
        hangs = False
        for depth, (row, line) in enumerate(zip(places, lines, strict=True)):
            for place, card in zip(row, line.cards, strict=True):
                hangs |= len(columns[place - margin]) != depth
                columns[place - margin].append(card)
        # Columns too may be indented, or set flush right.
        is_only_indented = all(row[-1] - row[0] < len(row) for row in places)
        if hangs and is_only_indented and places in spaced:
            continue
        # A forum or an email may have dropped the spaces that began a row.
        may_have_slid = places not in written and all(row[0] == left for row in places)
        is_doubtful = (is_only_indented or may_have_slid) and not _can_arise(columns)
        # With more words than places, some of the dashes only separate.
        overflows = places is written[1] and any(line.words > margin + WIDTH for line in lines)
        if hangs or overflows or margin not in (0, left) or is_doubtful:
            raise _ambiguous()
        return columns
    return None


def _on_a_grid(offsets: list[list[int]]) -> list[Sequence[int]]:
    """The columns, if the cards stand at an exact pitch of characters."""
    every = [at for row in offsets for at in row]
    pitch = gcd(*(at - min(every) for at in every))
    return [[at // pitch for at in row] if pitch >= 3 else [] for row in offsets]


def _ambiguous() -> UnreadableError:
    return UnreadableError(
        gettext(
            "It is not clear whether the lines are columns or rows. Write each column on a line "
            "of its own, starting with a colon, even if it is empty."
        )
    )


def unclear_grouping() -> UnreadableError:
    return UnreadableError(
        gettext(
            "It is not clear which cards belong together. Write each column on a line of its own, "
            "starting with a colon, and the free cells on one line after “Freecells:”."
        )
    )
