"""One attempt at one hand: its moves, undo and redo, and its time, for every variant."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from os.path import commonprefix
from typing import Literal

from games.engine.packing import MOVE_WIDTH, pack_move, unpack_move, unpack_moves
from games.engine.position import TURN, Move, Position
from games.engine.rules import IllegalMoveError, Reason, Rules
from games.engine.scoring import POINTS_PER_CARD, Score, speed_bonus
from games.engine.variants import VARIANTS, WITHOUT_AUTOPLAY

MAX_MOVES = 10_000
"""Moves in the line from the deal; undone moves do not count."""

Status = Literal["playing", "stuck", "won"]


@dataclass(frozen=True, slots=True)
class Play:
    variant: str
    hand: int
    position: Position
    log: str = ""
    """Packed moves, left packed so that a move costs the same however many came before."""
    cursor: int = 0
    """How many moves of the log are made; the rest can be redone."""
    elapsed_ms: int = 0
    helped: bool = False
    plan: str = ""
    """The packed winning line behind the last hint, which later hints keep to."""
    trail: tuple[Position, ...] = field(default=(), compare=False, repr=False)
    """The positions before this one, once an undo has had to replay them."""
    autoplay: bool = True
    hints: str = ""
    """The moves that hints have led through. games/solver/hint_log.py reads and writes it."""

    @classmethod
    def deal(cls, variant: str, hand: int) -> "Play":
        return cls(variant, hand, VARIANTS[variant].deal(hand))

    @property
    def rules(self) -> Rules:
        return (VARIANTS if self.autoplay else WITHOUT_AUTOPLAY)[self.variant]

    @property
    def is_won(self) -> bool:
        return self.rules.cleared(self.position) == self.rules.goal

    @property
    def status(self) -> Status:
        if self.is_won:
            return "won"
        rules, position = self.rules, self.position
        is_over = rules.is_stuck(position) or rules.is_futile(position, self.idle_turns)
        return "stuck" if is_over else "playing"

    @property
    def idle_turns(self) -> int:
        """How many turns of the stock the line ends with."""
        turn, made = pack_move(TURN), self.cursor
        while made and self.log.startswith(turn, (made - 1) * MOVE_WIDTH):
            made -= 1
        return self.cursor - made

    @property
    def seconds(self) -> int:
        return self.elapsed_ms // 1000

    @property
    def score(self) -> Score:
        points = self.rules.cleared(self.position) * POINTS_PER_CARD
        bonus = speed_bonus(points, self.rules.pace, self.seconds) if self.is_won else 0
        return Score(points, bonus)

    @property
    def line(self) -> str:
        """The packed moves that lead from the deal to this position."""
        return self.log[: self.cursor * MOVE_WIDTH]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.is_won

    @property
    def can_redo(self) -> bool:
        return self.cursor * MOVE_WIDTH < len(self.log)

    def with_autoplay(self, autoplay: bool) -> "Play":
        """The choice holds from the first move on, since the log means nothing without it."""
        return self if self.log else replace(self, autoplay=autoplay)

    def move(self, move: Move) -> "Play":
        """Makes the move, or raises IllegalMoveError. Nothing is left to redo afterwards."""
        self.rules.check(self.position, move)
        if self.cursor >= MAX_MOVES:
            raise IllegalMoveError(Reason.LOG_FULL, MAX_MOVES)
        return self._advance(move, self.line + pack_move(move))

    def redo(self) -> "Play":
        if not self.can_redo:
            return self
        return self._advance(unpack_move(self.log[self.cursor * MOVE_WIDTH :]), self.log)

    def undo(self) -> "Play":
        return self.back_to(self.cursor - 1)

    def restart(self) -> "Play":
        """Back to the deal. The moves stay in the log, so a slip of the thumb can be redone."""
        return self.back_to(0)

    def back_to(self, cursor: int) -> "Play":
        if not self.can_undo or cursor >= self.cursor:
            return self
        if cursor == 0:
            return replace(self, position=self.rules.deal(self.hand), cursor=0, trail=())
        trail = self.earlier_positions()
        return replace(self, position=trail[cursor], cursor=cursor, trail=trail[:cursor])

    def following(self, log: str, cursor: int) -> "Play":
        """The play with another log and cursor. The log is cut at its first move that is wrong."""
        if self.is_won:
            return self
        start = self.back_to(min(shared_moves(self.log, log), cursor))
        # The moves left to redo are checked too, unless they have been before.
        ahead = log[start.cursor * MOVE_WIDTH : cursor * MOVE_WIDTH if log == self.log else None]
        rules, position, made = self.rules, start.position, start.cursor
        wanted = position
        for move in unpack_moves(ahead):
            try:
                rules.check(position, move)
                if made >= MAX_MOVES or rules.cleared(position) == rules.goal:
                    raise IllegalMoveError(Reason.NO_SUCH_MOVE)
            except IllegalMoveError:
                log = log[: made * MOVE_WIDTH]
                break
            position, made = rules.apply(position, move), made + 1
            wanted = position if made <= cursor else wanted
        return replace(start, position=wanted, log=log, cursor=min(made, cursor), trail=())

    def earlier_positions(self) -> tuple[Position, ...]:
        """The position before each move of the line."""
        if len(self.trail) == self.cursor:
            return self.trail
        return tuple(replay(self.rules, self.hand, self.line))[:-1]

    def _advance(self, move: Move, log: str) -> "Play":
        has_trail = len(self.trail) == self.cursor
        return replace(
            self,
            position=self.rules.apply(self.position, move),
            log=log,
            cursor=self.cursor + 1,
            trail=(*self.trail, self.position) if has_trail else (),
        )


def shared_moves(one: str, other: str) -> int:
    """How many moves two logs begin with in common.

    >>> shared_moves("1a12b1", "1a12c13d1")
    1
    """
    shared = one if other.startswith(one) else commonprefix([one, other])  # noqa: RUF071
    return len(shared) // MOVE_WIDTH


def replay(rules: Rules, hand: int, line: str) -> Iterator[Position]:
    """The deal, then the position after each move. Raises IllegalMoveError at a wrong one."""
    position = rules.deal(hand)
    yield position
    for move in unpack_moves(line):
        rules.check(position, move)
        position = rules.apply(position, move)
        yield position
