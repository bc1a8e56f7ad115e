"""Makes sense of text that was pasted from a word processor."""

import re
from itertools import groupby

_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff]")
# Word's bullets arrive as letters of its Symbol and Wingdings fonts, each before a tab.
_BULLET = re.compile("^\\s*(?:[•·▪●◦■\uf000-\uf0ff]\\s+|[o§Øü–-]\t\\s*)")
_NUMBER = re.compile(r"\s*\d+[.)]\t")
_FENCED = re.compile(r"^((?:```|~~~).*?^(?:```|~~~)[^\n]*)", re.DOTALL | re.MULTILINE)


def tidy(text: str) -> str:
    """One kind of line end, and no characters that cannot be seen."""
    return _INVISIBLE.sub("", _LINE_END.sub("\n", text))


def as_markdown(text: str) -> str:
    """Rewrites Word's lists and tables, except in fenced code."""
    parts = _FENCED.split(tidy(text))
    return "".join(part if at % 2 else _rewritten(part) for at, part in enumerate(parts))


def _rewritten(text: str) -> str:
    lines = [line if line.strip() else "" for line in text.split("\n")]
    written: list[str] = []
    for kind, group in groupby(lines, _kind):
        run = list(group)
        # Without the empty lines, Markdown would join the next paragraph to the last item or row.
        if kind == "list":
            run = ["", *(_BULLET.sub("- ", line) for line in run), ""]
        elif kind == "row" and len(run) > 1:
            run = ["", *_table([line.split("\t") for line in run]), ""]
        written += run
    return "\n".join(written)


def _kind(line: str) -> str:
    if _BULLET.match(line) or _NUMBER.match(line):
        return "list"
    is_markdown = line.lstrip().startswith(("|", "#", ">", "*\t", "+\t"))
    return "row" if "\t" in line.strip() and not is_markdown else "text"


def _table(rows: list[list[str]]) -> list[str]:
    width = max(map(len, rows))
    head, *body = ([cell.replace("|", r"\|") for cell in row] for row in rows)
    head += [""] * (width - len(head))  # Markdown drops the cells that have no heading.
    return [f"| {' | '.join(row)} |" for row in (head, ["-"] * width, *body)]
