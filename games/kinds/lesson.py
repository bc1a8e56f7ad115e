"""A lesson: a hand, and the moves through which its captions lead.

`python -m tests.tuning.lessons` finds such hands.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine.packing import pack_moves
from games.engine.play import Play, shared_moves
from games.engine.position import Move


@dataclass(frozen=True)
class Lesson:
    variant: str
    hand: int
    steps: tuple[tuple[Move, StrOrPromise], ...]
    """Each move, with the caption that shows before it."""
    ending: str
    """Packed moves that win after the last step. They give hints with no search or server."""
    # Translators: Ends a lesson. Hint is the button.
    farewell = _("Now you know the rules. Play on by yourself. If you are stuck, press Hint.")

    @cached_property
    def line(self) -> str:
        return pack_moves(move for move, _ in self.steps)

    @property
    def save_key(self) -> str:
        """With the hand, since a save of another hand would be given up for this one."""
        return f"lesson-{self.variant}-{self.hand}"

    @property
    def captions(self) -> list[StrOrPromise]:
        return [*(caption for _, caption in self.steps), self.farewell]

    def deal(self) -> Play:
        play = Play.deal(self.variant, self.hand)
        return replace(play, helped=True, plan=self.line + self.ending)

    def followed(self, play: Play) -> int:
        """How many of the steps the play begins with."""
        return shared_moves(self.line, play.line)

    def due_move(self, play: Play) -> Move | None:
        """None once the learner has strayed or been let go."""
        is_due = self.followed(play) == play.cursor < len(self.steps)
        return self.steps[play.cursor][0] if is_due else None
