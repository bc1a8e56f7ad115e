"""Writes a board that came as JSON as the lines that the rest of the reader takes."""

import re
from collections.abc import Iterator
from typing import Any, TypeGuard

import json5
from django.utils.translation import gettext

from games.engine.cards import DECK
from games.reading.cards import Spelling, joined
from games.reading.grouping import has_cards
from games.reading.labels import labelled
from games.reading.layouts import unclear_grouping
from games.reading.text import UnreadableError

_OF_A_CARD = re.compile(r"suit|rank|value|id|name|code|colou?r|symbol|(?:is_?)?face.*", re.I)
"""Any other key of a card may say where it lies."""
_AMONG_WORDS = re.compile(r"([^\[\]{}]*)(\{.*\})([^\[\]{}]*)", re.DOTALL)
_MOST_VALUES = 1000
"""Twice those of the wordiest board. json5 takes a second over 7,000."""


def from_json(text: str) -> str:
    """Any other text comes back as it is."""
    inner = text.strip("\ufeff` \r\n").removeprefix("json")  # As copied from a chat.
    found = _AMONG_WORDS.fullmatch(inner)
    if found and not has_cards(joined(f"{found[1]} {found[3]}"), Spelling("T")):
        inner = found[2]
    if sum(map(inner.count, ",[{")) > _MOST_VALUES:
        return text
    try:
        board, error, _at = json5.parse(inner, allow_duplicate_keys=False, parse_int=str)
        if not error:
            return "\n".join(_lines_of(board, "")) if isinstance(board, list | dict) else text
    except RecursionError:
        return text
    if error.startswith("Duplicate key"):  # It would drop cards.
        raise unclear_grouping()
    if re.match(r"""\s*\{\s*["']\w*["']\s*:""", inner) and inner.count("{") > inner.count("}"):
        raise UnreadableError(
            gettext("The text is cut off. Copy all of it, up to its last bracket.")
        )
    return text


def _lines_of(value: Any, key: str) -> Iterator[str]:
    kind = labelled(key)[0].kind
    label = f"{key}: " if key else ""
    if kind in ("home", "cells") or _is_card(value):
        yield label + _flat(value)
    elif isinstance(value, dict):
        for name, inner in _described_pile(value, key) or value.items():
            yield from _lines_of(inner, name if name != "cards" else key)
    elif not _is_pile(value):
        each = _kind_of_lists(key, value)
        for inner in value:
            yield from _lines_of([inner] if _is_card(inner) and not _flat(inner) else inner, each)
    else:
        yield label + (_flat(value) or "-")


def _kind_of_lists(key: str, lists: list[Any]) -> str:
    """A "tableau" may be kept either way, but only a column can be an empty list."""
    if re.search(r"(?<![a-z])rows\b|Rows\b|ROWS\b", key):
        return "Row"
    return "Column" if [] in lists or re.search("columns|cascades", key, re.I) else ""


def _described_pile(fields: dict[str, Any], key: str) -> list[tuple[str, Any]]:
    """What stands beside a pile's cards is its label: {"name": "Column 3", "cards": ["KH"]}."""
    inner = [name for name, one in fields.items() if not _is_card(one)]
    cards = fields[inner[0]] if len(inner) == 1 and not labelled(inner[0])[0].kind else None
    if not _is_pile(cards) or len(cards) >= len(DECK):
        return []
    words = [
        f"{name} {one}" if labelled(name)[0].kind else one
        for name, one in fields.items()
        if isinstance(one, str) and one.lower() != "tableau"
    ]
    has_kind = any(labelled(word)[0].kind for word in words)
    return [(" ".join(words if has_kind else [key, *words]).strip(), cards)]


def _is_pile(value: Any) -> TypeGuard[list[Any]]:
    """Strings of several cards each are piles themselves."""
    is_flat = isinstance(value, list) and all(map(_is_card, value))
    return is_flat and sum(" " in joined(_flat(one)) for one in value) <= 1


def _is_card(value: Any) -> bool:
    """Or any other single value."""
    if isinstance(value, dict):
        return "suit" in value and ("rank" in value or "value" in value)
    return not isinstance(value, list)


def _flat(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(_flat(one) or "-" for one in value)
    if not isinstance(value, dict):
        return "" if value is None else str(value)
    if _is_card(value):
        if not all(map(_OF_A_CARD.fullmatch, value)):
            raise unclear_grouping()
        return f"{value.get('rank', value.get('value'))} {value['suit']}"
    return ",".join(
        f"{name}-{one}" if str(one).isdigit() or len(str(one)) == 1 else _flat(one)
        for name, one in value.items()
    )
