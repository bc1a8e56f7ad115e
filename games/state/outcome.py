"""A play, and what the table should say about it."""

from dataclasses import dataclass

from games.engine.cards import Card
from games.engine.play import Play
from games.engine.position import Move


@dataclass(frozen=True, slots=True)
class Loss:
    explanation: str
    rewind_to: int | None
    """None when no earlier position is known to be winnable."""
    was_winnable: bool = True
    next_move: str = ""
    """In words, for whoever plays on."""


@dataclass(frozen=True, slots=True)
class Outcome:
    play: Play
    notice: str = ""
    hint: Move | None = None
    reason: str = ""
    """The kind of reason that the notice gives for the hint."""
    peeks: bool = False
    """Whether the hint rests on cards that the player has not seen."""
    refused: Card | None = None
    picked: Card | None = None
    loss: Loss | None = None
    pending: str = ""
    """The key of the search that a hint is waiting for."""
    ongoing: str = ""
    """The key of a search that may yet give a better answer."""
