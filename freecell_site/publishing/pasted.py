"""Text from a word processor, or typed with no thought of Markdown, as the Markdown it means."""

import re
from collections.abc import Iterator
from itertools import groupby

# games/client/pages/editor.js takes the embedded ones out as they are pasted.
_PICTURE = re.compile(
    r"data:[\w/+.-]+;base64,|\ufffc|!\[[^\]\n]*\]\((?!<?(?:https?://|/|[\w-]+\.[\w.-]+/))"
)
_FENCED = re.compile(r"(^ {0,3}(```|~~~).*?(?:^ {0,3}\2|\Z))", re.MULTILINE | re.DOTALL)
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"^[\ufeff\u200b\u200e\u200f]+")
_MARKS = re.compile(r"\s*(?:(?:#{1,6}|[-*+>]|\d+[.)])\s+)*")
# Word's own are letters of the Symbol and Wingdings fonts. A dash and a space begin speech.
_BULLET = re.compile(r"([ \t]*)([•●·◦○▪■\uf0b7\uf0a7]|[o§–—](?=\t))\s*")
_INNER = "◦○▪■o§\uf0a7"
_NUMBERED = re.compile(r"[ \t]*(?:\d{1,2}[.)]|-)\t")
_ITEM_OR_INDENTED = re.compile(r"\s|(?:[-*+]|\d{1,2}[.)])\s")
_BOLD = re.compile(r"\*\*(\s*)((?:(?!\*\*).)*?)(\s*)\*\*")
_YEAR_OR_HAND = re.compile(r"^([\s>]*(?:[-*+]\s+)?\d{3,})(?=[.)](?:\s|$))")


def picture_line(text: str) -> int | None:
    """The number of the first line with a picture that is not on the web."""
    found = _PICTURE.search(text)
    return text.count("\n", 0, found.start()) + 1 if found else None


def as_markdown(text: str) -> str:
    pieces = _FENCED.split(_LINE_END.sub("\n", text))
    prose = ["\n".join(_with_tables(_with_lists(piece.split("\n")))) for piece in pieces[::3]]
    return "".join(a + b for a, b in zip(prose, [*pieces[1::3], ""], strict=True))


def _with_lists(lines: list[str]) -> Iterator[str]:
    first = ""  # The indent and the mark of the pasted list's first item.
    for line in map(_with_plain_marks, lines):
        bullet = _BULLET.match(line)
        if bullet and line[bullet.end() :].strip("•●· "):  # A row of dots is a divider.
            first = first or bullet[1] + bullet[2]
            is_inner = bullet[1] + bullet[2] != first and (bullet[1] or bullet[2] in _INNER)
            line = f"{'    ' if is_inner else ''}- {line[bullet.end() :]}"
        elif numbered := _NUMBERED.match(line):
            first = first or numbered[0]
        elif first and line and not _ITEM_OR_INDENTED.match(line):
            first = ""
            yield ""  # A word processor leaves no empty line, so this would join the last item.
        yield line


def _with_plain_marks(line: str) -> str:
    """A no-break space stays wherever it is part of the words."""
    line = _INVISIBLE.sub("", line)
    marks = _MARKS.match(line)
    end = marks.end() if marks else 0
    line = re.sub(r"[^\S\t]", " ", line[:end]) + line[end:]
    return _YEAR_OR_HAND.sub(r"\1\\", _BOLD.sub(_with_space_outside, line))


def _with_space_outside(bold: re.Match[str]) -> str:
    """A double click selects a word with its space. With one on each side, they are just stars."""
    return bold[0] if bold[1] and bold[3] else f"{bold[1]}**{bold[2]}**{bold[3]}"


def _with_tables(lines: Iterator[str]) -> Iterator[str]:
    """A pasted table is lines with the same number of tabs."""
    for tabs, group in groupby(lines, _tabs_between_cells):
        rows = list(group)
        if tabs and len(rows) > 1:
            head, *body = (
                "| " + row.replace("|", "\\|").replace("\t", " | ") + " |" for row in rows
            )
            rows = ["", head, "|" + " - |" * (tabs + 1), *body, ""]
        yield from rows


def _tabs_between_cells(line: str) -> int:
    is_other = _ITEM_OR_INDENTED.match(line) or line.startswith(("|", "#", ">"))
    return 0 if is_other or not line.rstrip("\t").count("\t") else line.count("\t")
