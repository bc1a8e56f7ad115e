"""Readers for the arguments that several commands take."""

import logging
import sys
from collections.abc import Iterator
from pathlib import Path

from bs4 import UnicodeDammit
from django.core.management.base import CommandError

from games.engine.deals import LAST_HAND, LAST_PRO_HAND, BadHandError, read_hand_number
from games.engine.freecell import FreeCell
from games.engine.position import Position
from games.engine.variants import VARIANTS

MAX_FILE_BYTES = 50_000_000
MAX_HANDS = 1_000_000
# A binary file is refused with a cause of ours, which must be a command's only line.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def check_variant(variant: str) -> None:
    if variant not in VARIANTS:
        raise CommandError(f"{variant!r} is not a variant: give {', '.join(VARIANTS)}")


def dealt_hands(variant: str, arguments: list[str]) -> Iterator[tuple[int, Position]]:
    rules = VARIANTS[variant]
    if isinstance(rules, FreeCell):
        hands = hand_numbers(arguments, LAST_PRO_HAND)
        return ((hand, rules.deal(hand, LAST_PRO_HAND)) for hand in hands)
    return ((hand, rules.deal(hand)) for hand in hand_numbers(arguments))


def hand_numbers(arguments: list[str], most: int = LAST_HAND) -> list[int]:
    """Each is a number, or a range such as 1-500."""
    if not arguments:
        raise CommandError("Give at least one hand number")
    hands: list[int] = []
    for argument in arguments:
        first, dash, last = argument.replace("–", "-").partition("-")
        try:
            start, end = (read_hand_number(one, most) for one in (first, last if dash else first))
        except BadHandError:
            raise CommandError(BadHandError(argument, most)) from None
        if end < start:
            raise CommandError(f"{argument!r} runs backwards")
        if len(hands) + end - start >= MAX_HANDS:
            raise CommandError(f"Give at most {MAX_HANDS:,} hands at a time")
        hands += range(start, end + 1)
    return hands


def file_text(name: str) -> str:
    """`-` is standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{name} cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise CommandError(f"{name} is over the limit of {MAX_FILE_BYTES:,} bytes")
    return decoded(data)


def decoded(data: bytes) -> str:
    """Windows programs save UTF-16, or a code page when they are not told otherwise."""
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1251"]).unicode_markup or ""
