"""Writes a board that came as JSON as the lines that the rest of the reader takes."""

import json
import re
from collections.abc import Iterator
from typing import Any

from games.reading.cards import joined
from games.reading.labels import labelled


def from_json(text: str) -> str:
    """Any other text comes back as it is. Python prints its lists with single quotes."""
    unfenced = text.strip("\ufeff` \r\n").removeprefix("json")  # As copied from a chat.
    try:
        board = json.loads(unfenced.replace("'", '"'))
        return "\n".join(_lines_of(board, "")) if isinstance(board, list | dict) else text
    except (ValueError, RecursionError):
        return text


def _lines_of(value: Any, key: str) -> Iterator[str]:
    kind = labelled(key)[0].kind
    label = f"{key}: " if key else ""
    if kind in ("home", "cells") or _is_card(value):
        yield label + _flat(value)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from _lines_of(inner, name if name != "cards" else key)
    elif not all(map(_is_card, value)) or sum(" " in joined(_flat(one)) for one in value) > 1:
        each = "Row" if re.search(r"\brows\b", key, re.I) else ""
        each = "Column" if re.search("tableau|columns|cascades", key, re.I) else each
        for inner in value:
            yield from _lines_of([inner] if _is_card(inner) and not _flat(inner) else inner, each)
    else:
        yield label + (_flat(value) or "-")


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
        return f"{value.get('rank', value.get('value'))} {value['suit']}"
    return ",".join(
        f"{name}-{one}" if str(one).isdigit() or len(str(one)) == 1 else _flat(one)
        for name, one in value.items()
    )
