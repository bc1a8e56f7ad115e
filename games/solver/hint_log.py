"""A play's record of its hints. Its twin is in games/client/solver. See docs/formats.md.

One decision gives a leg of several moves, which the hints after it keep to.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from games.engine.packing import MOVE_WIDTH, MOVES_PATTERN, pack_moves, unpack_move, unpack_moves
from games.engine.play import Play, shared_moves
from games.engine.position import Move

MAX_LENGTH = 6000
"""Characters. The oldest legs make way."""


class Source(StrEnum):
    PROVEN = "w"
    PEEKS = "p"
    """Proven, and chosen with the unseen cards known."""
    GUESS = "g"
    LOST = "l"
    """The coach's choice in a game that the player has been told is lost."""
    TASK = "t"
    """No leg, but a moment from a review: each of its moves is a right answer."""


PATTERN = f"(?:[0-9]{{1,5}}-[{''.join(Source)}]{MOVES_PATTERN}_)*"


class Leg(NamedTuple):
    start: int
    source: Source
    moves: str

    def made(self, log: str) -> int:
        """How many of its moves that log follows."""
        start = self.start * MOVE_WIDTH
        return shared_moves(self.moves, log[start : start + len(self.moves)])


def _entries(play: Play) -> Iterator[Leg]:
    for entry in play.hints.split("_")[:-1]:
        start, rest = entry.split("-")
        yield Leg(int(start), Source(rest[0]), rest[1:])


def _legs(play: Play) -> list[Leg]:
    return [leg for leg in _entries(play) if leg.source is not Source.TASK]


def with_leg(play: Play, source: Source, moves: tuple[Move, ...]) -> Play:
    """Of the earlier legs, only what was followed is kept. A task replaces any earlier one."""
    legs = [
        leg
        if leg.source is Source.TASK
        else leg._replace(moves=leg.moves[: leg.made(play.log) * MOVE_WIDTH])
        for leg in (_legs(play) if source is Source.TASK else _entries(play))
    ]
    legs.append(Leg(play.cursor, source, pack_moves(moves)))
    text = "".join(f"{leg.start}-{leg.source}{leg.moves}_" for leg in legs if leg.moves)
    while len(text) > MAX_LENGTH:
        text = text.partition("_")[2]
    return replace(play, hints=text)


def open_leg(play: Play) -> tuple[Leg, tuple[Move, ...]] | None:
    """The last leg and what is left of it, if the player is on it."""
    for leg in _legs(play)[-1:]:
        made = play.cursor - leg.start
        if made == leg.made(play.line) < len(leg.moves) // MOVE_WIDTH:
            return leg, tuple(unpack_moves(leg.moves))[made:]
    return None


def was_hinted(play: Play, cursor: int) -> bool:
    """Whether the move that was made after that many is one that a hint gave."""
    return any(0 <= cursor - leg.start < leg.made(play.log) for leg in _legs(play))


def task_stage(play: Play) -> str:
    """At a moment it is "find", and after the player's own answer "found" or "notFound"."""
    for task in (entry for entry in _entries(play) if entry.source is Source.TASK):
        if task.start == play.cursor:
            return "find"
        if task.start == play.cursor - 1 and not was_hinted(play, task.start):
            is_right = unpack_move(play.line[-MOVE_WIDTH:]) in unpack_moves(task.moves)
            return "found" if is_right else "notFound"
    return ""
