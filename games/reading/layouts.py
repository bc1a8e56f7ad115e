"""Finds the ways in which lines of cards can stand for the eight columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise
from math import gcd

from django.utils.translation import gettext, ngettext

from games.engine.cards import DECK, Card, builds_on
from games.engine.freecell import COLUMNS
from games.reading.readings import Columns, Reading, Readings
from games.reading.text import UnreadableError

WIDTH = len(COLUMNS)
FRESH_ROWS = [8, 8, 8, 8, 8, 8, 4]
FRESH_COLUMNS = [7, 7, 7, 7, 6, 6, 6, 6]
_AN_ENDING = 13
"""So few cards are often written with no lines for the empty columns."""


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


def readings_of(lines: list[Line], headings: Sequence[int] = ()) -> Readings:
    """`headings` stood across the top, and give the column of each place in a line."""
    lines = _gathered(_without_counts(lines))
    filled = sorted((line for line in lines if line.cards), key=lambda line: line.number or 0)
    is_labelled = any(line.is_column for line in lines)
    if not filled:
        return Readings([won := Reading("columns", [[] for _ in COLUMNS])], won, _ambiguous())
    with_gaps = _from_rows_with_gaps(filled)
    if is_labelled and (with_gaps or any(line.is_row for line in filled)):
        raise _ambiguous()
    if with_gaps:
        return Readings([rows := Reading("rows", _under(headings, with_gaps))], rows, _ambiguous())
    if len(filled[0].cards) == len(DECK) and not is_labelled:
        return _from_one_list(filled[0])
    return _from_gapless_lines(lines, filled, headings)


def _from_gapless_lines(lines: list[Line], filled: list[Line], headings: Sequence[int]) -> Readings:
    rows, counts = _as_rows(filled, headings), [len(line.cards) for line in filled]
    labels = [line for line in lines if line.is_column]
    if any(not line.cards for line in labels) or not (
        rows and (rows.can_arise or rows.turned.can_arise)
    ):
        rows = None
    try:
        columns = _as_columns(lines, headings)
    except UnreadableError:
        if not rows:
            raise
        columns = None

    written = columns
    if rows and counts == FRESH_ROWS and not labels:
        # One move can leave the same shape, once the last row's gaps are lost.
        last, short = filled[-1].cards[-1], filled[-2].cards[FRESH_ROWS[-1] :]
        is_dealt_so_far = rows.origin.unmoved >= sum(FRESH_ROWS[1:-1])
        may_have_moved = is_dealt_so_far and any(builds_on(last, base) for base in short)
        written = None if may_have_moved else rows
    elif rows and rows.can_arise and counts == sorted(counts, reverse=True):
        # People who are told to begin with a colon put one before rows too.
        is_numbered = all(line.number is not None for line in filled)
        if not (labels and (len(filled) == WIDTH or is_numbered or sum(counts) <= _AN_ENDING)):
            written = None
    upright = [one for one in (columns, rows) if one]
    return Readings(upright, written, _ambiguous())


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


def _as_rows(filled: list[Line], headings: Sequence[int]) -> Reading | None:
    """Rows with no gaps never get longer down the page, or never shorter if they run upwards."""
    counts = [len(line.cards) for line in filled]
    if max(counts) > WIDTH or sorted(counts) not in (counts, counts[::-1]):
        return None
    columns = [[line.cards[at] for line in filled if line.cards[at:]] for at in range(WIDTH)]
    is_filled_in = min(counts) < WIDTH and sum(counts) > 1
    return Reading("rows", _under(headings, columns), is_filled_in=is_filled_in)


def _under(headings: Sequence[int], places: Columns) -> Columns:
    """The columns, each where its heading puts it."""
    if _are_in_order(headings):
        return places
    if any(places[len(headings) :]) or max(headings) >= WIDTH:
        raise unclear_grouping()
    headed = dict(zip(headings, places, strict=False))
    return [headed.get(column, []) for column in range(WIDTH)]


def _are_in_order(headings: Sequence[int]) -> bool:
    """Those of a spreadsheet need not begin with its first column."""
    return all(after == before + 1 for before, after in pairwise(headings))


def _from_one_list(line: Line) -> Readings:
    """It may run across the table or down each column."""
    cards = iter(line.cards)
    dealt = [line.cards[at::WIDTH] for at in range(WIDTH)]
    across = Reading("rows", dealt, is_filled_in=not line.is_deck)
    down = Reading("columns", [[*islice(cards, n)] for n in FRESH_COLUMNS], is_filled_in=True)
    doubt = UnreadableError(
        # Translators: Keep "Deck:" in English: the solver reads that word.
        gettext(
            "The cards are in one list, so it is not clear where a column ends. Write each column "
            "on a line of its own. If they are in dealing order, put “Deck:” before them."
        )
    )
    return (
        Readings([across], across, doubt) if line.is_deck else Readings([across, down], None, doubt)
    )


def _as_columns(lines: list[Line], headings: Sequence[int]) -> Reading:
    """Headings across such lines count each one's cards, from either end."""
    is_labelled = any(line.is_column for line in lines)
    filled = [line for line in lines if line.cards]
    step = 1 if _are_in_order(headings) else -1
    if (
        any(line.is_row for line in filled)
        or _has_gaps([line.orders for line in filled if line.orders])
        or not _are_in_order(headings[::step])
    ):
        raise _ambiguous()
    piles = _in_place(
        [line for line in lines if line.is_column or not (is_labelled and line.is_marked)]
    )
    reading = Reading("columns", [cards[::step] for cards in piles])
    is_whole = (reading.can_arise or reading.turned.can_arise) and not any(
        line.is_split for line in filled
    )
    if len(filled) < WIDTH and not (is_labelled or is_whole):  # It may be a longer list, wrapped.
        raise unclear_grouping()
    return reading


def _in_place(lines: list[Line]) -> Columns:
    filled = [line for line in lines if line.cards]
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
        is_doubtful = (is_only_indented or may_have_slid) and not Reading("rows", columns).can_arise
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
        # Translators: Keep "Freecells:" in English: the solver reads that word.
        gettext(
            "It is not clear which cards belong together. Write each column on a line of its own, "
            "starting with a colon, and the free cells on one line after “Freecells:”."
        )
    )
