"""Gives each group of cards a line of its own, however the text showed the groups."""

import re
from itertools import pairwise
from textwrap import dedent

from games.engine.freecell import CELLS
from games.reading.cards import PADDING, Spelling, joined
from games.reading.headings import with_plain_headings
from games.reading.labels import NAMED, Label, labelled, without_shared_label
from games.reading.layouts import WIDTH, unclear_grouping

WORD = re.compile(r"[^\s,;|/~\[\](){}]+")
_COMMENT = re.compile(r"#.*|^ *//(?! ?\S\S?/).*")
_HASHED_NUMBER = re.compile(r"^#(\d\d?)\b(?![:.)])|^#(?=\d\d?[:.)])")
_HASHED_LABEL = re.compile(rf"({NAMED.pattern}) ?# ?(?=\d\d?\b)", re.I)
_BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
_QUOTED = re.compile(r"""(?<!\w)["'“‘«]([^"'“”‘’«»\n]*)["'”’»](?!\w)""")
_EMPTY_PLACE = re.compile(r"(?<![^\s,;|])(?:[-_.*]{1,2}|[\[({] ?[\])}])(?![^\s,;|])")
_BEFORE_BRACKET = re.compile(rf"({_BRACKETED.pattern})[ \t,;|/-]*(?=[\[({{])")
_NEXT_LABEL = re.compile(
    rf"(?:{NAMED.pattern})(?:\.?[ _-]?\d\d?)? ?:?"
    rf"|(?<![^\s,;|])(?:\d[.):]|:)(?![^\s{PADDING}]{{4}})",
    re.I,
)
_BEFORE_A_LABEL = re.compile(r"[^\w:]*(?:\d\d?[.)]? )?")
_FC_SOLVE_HEAD = re.compile(r"(.*?)((?:\b[CDHS]-\w\w? *){4})")
"""The first line of its display: four characters for each cell, then the foundations."""


def labelled_groups(lines: list[str], spelling: Spelling) -> list[tuple[Label, str]]:
    groups = list(map(labelled, _grouped_lines(lines, spelling)))
    piles = [
        at
        for at, (label, rest) in enumerate(groups)
        if label.kind not in ("home", "cells") and has_cards(rest, spelling)
    ]
    groups = without_shared_label(groups, piles)
    if len(piles) == 1 and groups[at := piles[0]][0].kind in ("", "deck"):
        parts = _groups_in(groups[at][1], spelling)
        if len(parts) > 1:
            groups[at : at + 1] = [(Label(), part) for part in parts]
    return groups


def quotes_as_brackets(line: str) -> str:
    """Quotation marks are dropped later, but several pairs on a line can be its only grouping."""
    spelling = Spelling("T")  # Any will do for counting.
    groups = (len(_card_spans(joined(one), spelling)) > 1 for one in _QUOTED.findall(line))
    return _QUOTED.sub(r"[\1]", line) if sum(groups) > 1 else line


def has_cards(line: str, spelling: Spelling) -> bool:
    """In a sentence, "as" is no Ace of spades."""
    if re.search(r"[^\W\d_]{4}", line) and 2 * len(_card_spans(line, spelling)) < len(line.split()):
        line = re.sub(r"\b[Aa][sdh]\b", "", line)
    return bool(_card_spans(line, spelling))


def may_have_unlabelled_cells(groups: list[tuple[Label, str]], spelling: Spelling) -> bool:
    """A short first or last line that is set apart from the rest is not surely one of them."""
    counts = [len(_card_spans(rest, spelling)) * has_cards(rest, spelling) for _, rest in groups]
    piles = [
        at
        for at, (label, rest) in enumerate(groups)
        if label.kind != "home"
        and (counts[at] or label != Label() or _EMPTY_PLACE.fullmatch(rest.strip()))
    ]
    if any(label.kind == "cells" for label, _ in groups) or sum(one > 1 for one in counts) < 3:
        return False
    for edge, *others in (piles, piles[::-1]):
        if groups[edge][0] != Label() or not 0 < counts[edge] <= len(CELLS):
            continue
        first_step, *steps = (abs(one - other) for one, other in pairwise([edge, *others]))
        with_gaps = [at for at in piles if counts[at] and _EMPTY_PLACE.search(groups[at][1])]
        if (
            first_step > min(steps, default=1)
            or all(groups[at][0] != Label() for at in others)
            or with_gaps == [edge] == piles[:1]
        ):
            return True
    return False


def _grouped_lines(lines: list[str], spelling: Spelling) -> list[str]:
    lines = with_plain_headings([joined(line, keeps_places=True) for line in lines])
    if sum(bool(_HASHED_NUMBER.match(line) and _card_spans(line, spelling)) for line in lines) > 1:
        lines = [_HASHED_NUMBER.sub(r"\1", line) for line in lines]
    lines = [_COMMENT.sub("", _HASHED_LABEL.sub(r"\1 ", line)) for line in lines]
    text = dedent("\n".join(_without_frame(lines)))
    groups = _BRACKETED.findall(text)
    if len(groups) > 1 and any(len(_card_spans(group, spelling)) > 1 for group in groups):
        text = _BRACKETED.sub(lambda group: re.sub(r"\s*\n\s*", " ", group[0]), text)
        text = _BEFORE_BRACKET.sub("\\1\n", text)
    return [part for line in text.split("\n") for part in _by_labels(line, spelling)]


def _without_frame(lines: list[str]) -> list[str]:
    """A table in Markdown has a bar on either side."""
    barred = [line.strip() for line in lines if "|" in line]
    if any(line.count("|") > WIDTH for line in barred) and all(
        line[0] == line[-1] == "|" for line in barred
    ):
        return [line.strip()[1:-1] if "|" in line else line for line in lines]
    return lines


def _card_spans(line: str, spelling: Spelling) -> list[tuple[int, int]]:
    """Where each card's word stands."""
    words = WORD.finditer(without_hyphens(line))
    return [word.span() for word in words for _ in spelling.cards(word[0].strip(".:-"))]


def without_hyphens(line: str) -> str:
    """Between cards a hyphen only separates. By itself it holds an empty place."""
    return re.sub(r"(?<=[^\s,;|/\[(-])-(?=[^\s,;|/\])-])", "~", line)


def separators(line: str, spelling: Spelling) -> set[str]:
    """A pattern for each kind that stands between the cards. It is empty where they touch."""
    spans, line = _card_spans(line, spelling), without_hyphens(line)
    between = (line[end:start] for (_, end), (start, _) in pairwise(spans))
    return {_separator(re.sub(r"[\[\](){}]", "", text)) for text in between}


def _separator(text: str) -> str:
    if sign := text.strip(" ")[:1]:
        return re.escape(sign)
    return " {2,}" if len(text) > 1 else text


def _groups_in(line: str, spelling: Spelling) -> list[str]:
    """A whole board on one line, parted by the one separator that can stand between columns."""
    kinds, line = separators(line, spelling), without_hyphens(line).strip(" ")
    if len(kinds) < 2:
        return [line]
    ways = [_unframed(re.split(kind, line)) for kind in kinds if kind]
    fitting = [way for way in ways if len(way) <= WIDTH]
    if len(fitting) > 1 or (not fitting and kinds - {" ", " {2,}"}):
        raise unclear_grouping()
    return [part.strip() or "-" for part in fitting[0]] if fitting else [line]


def _unframed(parts: list[str]) -> list[str]:
    """A separator may also open or close the line."""
    opens, closes = not parts[0].strip(), not parts[-1].strip()
    is_framed = len(parts) - opens - closes == WIDTH
    return parts[opens : len(parts) - closes] if is_framed else parts


def _by_labels(line: str, spelling: Spelling) -> list[str]:
    if (head := _FC_SOLVE_HEAD.fullmatch(line)) and not NAMED.search(line):
        return [f"Cells: {head[1]}", f"Home: {head[2]}"]
    starts = [label.start() for label in _NEXT_LABEL.finditer(line)]
    if not _card_spans(line, spelling):
        # A sheet's first row may name each column, or be "Column, Card 1, Card 2".
        names_cards = labelled(line)[0] == Label("column") and re.search(r"\b1\b.*\b2\b", line[:99])
        return ["A header" if len(starts) > 2 or names_cards else line]
    cuts = [at for at in starts if not _BEFORE_A_LABEL.fullmatch(line, 0, at)]
    if not cuts:
        return [line]
    parts = [line[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    return [part.rstrip(" ,;|") for part in parts]
