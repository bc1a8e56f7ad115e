"""Headings on lines of their own, which say whose cards stand under them."""

import re
from collections import Counter

from games.reading.labels import labelled

_ORDINALS = (
    *("first|1st|перш", "second|2nd|друг", "third|3rd|трет", "fourth|4th|четверт"),
    *("fifth|5th|п.?ят", "sixth|6th|шост", "seventh|7th|сьом", "eighth|8th|восьм"),
)
_NUMBER = rf"\d\d?(?:-?[йа])?|[a-h]|(?:{'|'.join(_ORDINALS)})(?:ий|ій|а|я)?"
_HEADING = re.compile(
    rf"(?P<word>[^\W\d_]*?)[ ._#-]*(?:(?<![^\W\d_])|(?=\d))(?P<number>{_NUMBER})", re.IGNORECASE
)
_NUMBER_FIRST = re.compile(rf"(?P<number>{_NUMBER})[ .]+(?P<word>[^\W\d_]{{3,}})", re.IGNORECASE)
_FRAME = " \t#*=_:.-[]()"


def headings_across(line: str) -> list[int]:
    """For a line such as "Column 3, Column 1, Column 2": which column, from 0, each place holds."""
    cells = re.split(r"[\t,;|]" if re.search(r"[\t,;|]", line) else r"(?<=\d) |(?<=\b\w) ", line)
    found = [heading for cell in cells if (heading := _heading(cell))]
    numbers = [number for _, number in found]
    if len(numbers) < 3 or len(set(numbers)) < len(numbers) or len(dict(found)) > 1:
        return []
    is_among_words = len(found) < sum(bool(cell.strip()) for cell in cells) - 2
    return [] if is_among_words else [number - min(*numbers, 1) for number in numbers]


def with_plain_headings(lines: list[str]) -> list[str]:
    """Several such as "## Tableau 3" or "Third column" each become "Column 3"."""
    found = list(map(_heading, lines))
    counts = Counter(heading[0] for heading in found if heading and len(heading[0]) > 2)

    def plain(word: str, number: int) -> str:
        kind = labelled(word)[0].kind or "column"
        return f"{kind} {number}" if counts[word] > 2 and kind in ("column", "row") else ""

    return [(one and plain(*one)) or line for line, one in zip(lines, found, strict=True)]


def _heading(text: str) -> tuple[str, int] | None:
    """Its word, and its number."""
    text = text.strip(_FRAME).lower()
    if len(text) > 40 or not (found := _HEADING.fullmatch(text) or _NUMBER_FIRST.fullmatch(text)):
        return None
    word, number = found["word"], found["number"]
    if digits := re.match(r"\d+", number):
        return word, int(digits[0])
    if len(number) == 1:
        return word, ord(number) - ord("a") + 1
    return word, next(at for at, stems in enumerate(_ORDINALS, 1) if re.match(stems, number))
