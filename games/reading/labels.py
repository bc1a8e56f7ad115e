"""The words that may begin a line of a board, and what each says of its cards."""

import re
from dataclasses import dataclass, replace

_NUMBER = re.compile(r"(?:\. ?|[ _-])?(\d{1,2})(?![^\W_])")
_NAMES = {
    "home": r"foundations?|founds|home(?: ?cells)?|основи",
    "cells": r"(?:free[ _-]?)?cells|fc|reserves?|(?:вільні )?комірки",
    "column": r"col(?:umn)?|cascade|stack|pile|стовпець|стовпчик|колонка",
    "row": r"row|ряд(?:ок)?",
    "deck": r"deck|колода",
}
NAMED = re.compile(
    "|".join(rf"\b(?P<{kind}>{names})(?![^\W\d_])" for kind, names in _NAMES.items()), re.I
)
_BARE = re.compile(r"(\d{1,2})(?:[.)]| ?:|(?=[\s,;|]|$))|:")
_UNKNOWN = re.compile(r"\W*([^\W\d_]{3,}(?: [^\W\d_]+)?) ?(\d\d?)?:")


@dataclass(frozen=True)
class Label:
    kind: str = ""
    """One of `_NAMES`, or "colon". It is empty for a bare number, and for no label."""
    number: int | None = None


def labelled(line: str) -> tuple[Label, str]:
    """The label, and the rest of the line with its indentation and its empty cells."""
    label, rest = _first_label(line)
    if not label.kind and label.number is not None:
        second, after = _first_label(rest)
        if second.kind:  # As in "3 стовпець:".
            return second if second.number is not None else replace(label, kind=second.kind), after
    return label, rest


def _first_label(line: str) -> tuple[Label, str]:
    start = len(line) - len(line.lstrip(" \t,;|*-[({"))
    if name := NAMED.match(line, start):
        is_counted = name.lastgroup in ("column", "row")
        number = _NUMBER.match(line, name.end()) if is_counted else None
        rest = re.sub(r"^ ?[:=.)]", "", line[(number or name).end() :])
        return Label(str(name.lastgroup), int(number[1]) if number else None), _after_label(rest)
    if bare := _BARE.match(line, start):
        label = Label(number=int(bare[1])) if bare[1] else Label("colon")
        return label, _after_label(line[bare.end() :])
    return Label(), line


def without_shared_label(
    groups: list[tuple[Label, str]], piles: list[int]
) -> list[tuple[Label, str]]:
    """A label that we do not know means nothing, if all the piles, at those places, have it."""
    found = [_UNKNOWN.match(rest) for _, rest in groups]
    words = [match and match[1] for match in found]
    shared = {words[at] for at in piles}
    return [
        (
            replace(label, number=int(match[2]) if match[2] else label.number),
            _after_label(rest[match.end() :]) or "-",
        )
        if match and shared == {match[1]}
        else (label, rest)
        for (label, rest), match in zip(groups, found, strict=True)
    ]


def _after_label(rest: str) -> str:
    """The separator that ends a label holds no place."""
    return re.sub(r"^(?:[\t,;|]| \| | )", "", rest)
