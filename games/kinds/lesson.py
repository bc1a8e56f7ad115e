"""A lesson: a hand, and the moves through which its captions lead.

`python -m tests.tuning.lessons` finds such hands.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine.packing import MOVE_WIDTH, pack_moves, unpack_moves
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
    leap: str = ""
    """Two or more packed moves that are made for the learner, to reach the last step's position."""
    # Translators: Ends a lesson. Hint is the button.
    farewell = _("Now you know the rules. Play on by yourself. If you are stuck, press Hint.")

    @cached_property
    def line(self) -> str:
        *early, last = (move for move, _ in self.steps)
        return pack_moves(early) + self.leap + pack_moves([last])

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(unpack_moves(self.line))

    @property
    def leapt(self) -> range:
        """The counts of moves at which the learner never stays."""
        return range(len(self.steps) - 1, len(self.moves) - 1)

    def steps_in(self, moves: int) -> int:
        """How many of the lesson's first so many moves are the learner's."""
        return sum(move not in self.leapt for move in range(moves))

    def plays(self) -> list[Play]:
        """Before each step, and after the last."""
        plays = accumulate(self.moves, Play.move, initial=self.deal())
        return [play for play in plays if play.cursor not in self.leapt]

    def landed(self, play: Play) -> Play:
        """A play that has reached the leap crosses it, and one that is undone into it goes back."""
        if self.followed(play) != play.cursor or play.cursor not in self.leapt:
            return play
        if play.cursor > self.leapt.start:
            return play.back_to(self.leapt.start - 1)
        log = play.log if play.log.startswith(self.line) else self.line[:-MOVE_WIDTH]
        return play.following(log, self.leapt.stop)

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
        """How many of the lesson's moves the play begins with."""
        return shared_moves(self.line, play.line)

    def due_move(self, play: Play) -> Move | None:
        """None once the learner has strayed or been let go."""
        is_due = self.followed(play) == play.cursor < len(self.moves)
        return self.moves[play.cursor] if is_due else None
