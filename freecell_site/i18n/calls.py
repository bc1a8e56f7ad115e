"""Finds the gettext calls in Python code. It needs no library, so a translator's set-up has it."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from tokenize import COMMENT, NAME, NL, OP, STRING, TokenInfo
from typing import NamedTuple

from freecell_site.i18n.checks import Key

_ARGUMENTS = {
    "gettext": ("singular",),
    "ngettext": ("singular", "plural"),
    "pgettext": ("context", "singular"),
    "npgettext": ("context", "singular", "plural"),
}
KEYWORDS = {
    name + ending: roles for name, roles in _ARGUMENTS.items() for ending in ("", "_lazy", "_noop")
} | {"_": _ARGUMENTS["gettext"]}
_COMMENT_TAG = "Translators:"


class Message(NamedTuple):
    key: Key
    plural: str
    comment: str
    line: int


def messages_in(code: str) -> Iterator[Message]:
    """Reads tokens, because what `templatize` makes of a template cannot be parsed."""
    tokens = list(tokenize.generate_tokens(io.StringIO(code).readline))
    comments = _comments(tokens)
    tokens = [token for token in tokens if token.type not in (COMMENT, NL)]
    for place, token in enumerate(tokens):
        roles = KEYWORDS.get(token.string) if token.type == NAME else None
        if not roles or tokens[place + 1].string != "(":
            continue
        texts = dict(zip(roles, _leading_strings(tokens, place + 2), strict=False))
        if len(texts) == len(roles) and texts["singular"]:
            line = tokens[place + 2].start[0]
            comment = comments.pop(token.start[0] - 1, "") or comments.pop(line - 1, "")
            key = texts.get("context"), texts["singular"]
            yield Message(key, texts.get("plural", ""), comment, line)


def _leading_strings(tokens: list[TokenInfo], start: int) -> Iterator[str]:
    """A call's arguments, up to the first that is not a plain string."""
    while True:
        end = start
        while tokens[end].type == STRING and re.match("[ur]?['\"]", tokens[end].string):
            end += 1
        if end == start or tokens[end].type != OP or tokens[end].string not in ",)":
            return
        yield "".join(ast.literal_eval(token.string) for token in tokens[start:end])
        if tokens[end].string == ")":
            return
        start = end + 1


def _comments(tokens: list[TokenInfo]) -> dict[int, str]:
    """The comments for translators, each by its last line."""
    found: dict[int, str] = {}
    for token in tokens:
        if token.type == COMMENT:
            line, text = token.start[0], token.string[1:].strip()
            if line - 1 in found:
                found[line] = f"{found.pop(line - 1)} {text}"
            elif text.startswith(_COMMENT_TAG):
                found[line] = text
    return found
