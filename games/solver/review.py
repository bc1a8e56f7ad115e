"""Goes over a finished play: where it was lost, or where it could have been won much sooner."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import Move, Position
from games.solver.advice import Adviser
from games.solver.search import Budget, Verdict
from games.solver.solve import shortened, solve
from games.solver.without_autoplay import spelled_out

LEAST_SAVING, LEAST_SHARE = 5, 0.2
"""A way is much shorter if it saves that many moves, and that share of those that were left."""
MOST_SAMPLES = 50


class Remark(StrEnum):
    LOST_HERE = "lost-here"
    """The move at the cursor lost the game."""
    LOST_LATER = "lost-later"
    """It could be won at the cursor, and was lost by some move after that."""
    LOST = "lost"
    """With no earlier position known to be winnable."""
    STILL_WINNABLE = "still-winnable"
    UNDECIDED = "undecided"
    SHORTER = "shorter"
    NO_SHORTER = "no-shorter"


class Comment(NamedTuple):
    remark: Remark
    cursor: int
    line: tuple[Move, ...] = ()
    """Wins from the position at the cursor."""


def review(play: Play, budget: Budget) -> Comment:
    return _shorter_way(play, budget) if play.is_won else _turning_point(play, budget)


def _turning_point(play: Play, budget: Budget) -> Comment:
    advice = Adviser(play, budget).advice()
    if advice.verdict is Verdict.WINNABLE:
        return Comment(Remark.STILL_WINNABLE, play.cursor, advice.line)
    if advice.verdict is Verdict.UNKNOWN:
        return Comment(Remark.UNDECIDED, play.cursor)
    if (back := advice.rewind_to) is None:
        return Comment(Remark.LOST, play.cursor)
    # The catalogue vouches for a deal without always holding its line.
    spare = Budget(budget.seconds / 2, budget.positions)
    line = advice.line or Adviser(play.back_to(back), spare).verdict().line
    return Comment(Remark.LOST_HERE if advice.losing_move_known else Remark.LOST_LATER, back, line)


def _shorter_way(play: Play, budget: Budget) -> Comment:
    """Prefers a large saving by a short line, which is one that a person can learn from."""
    positions, moves = (*play.earlier_positions(), play.position), tuple(unpack_moves(play.line))
    last_visits = {position: cursor for cursor, position in enumerate(positions)}
    best, best_worth = Comment(Remark.NO_SHORTER, 0), 0.0
    cursors = range(0, play.cursor - LEAST_SAVING, play.cursor // MOST_SAMPLES + 1)
    for cursor in reversed(cursors):
        line, at = [], last_visits[positions[cursor]]
        while at < len(moves):  # The player's own way, without its circles.
            line.append(moves[at])
            at = last_visits[positions[at + 1]]
        share = Budget(budget.seconds / len(cursors) / 2, budget.positions)
        found = () if budget.is_spent else _short_line(play, positions[cursor], share)
        shortest = min(tuple(line), found or tuple(line), key=len)
        left = play.cursor - cursor
        saving = left - len(shortest)
        worth = saving / (len(shortest) + 10)
        if saving >= max(LEAST_SAVING, left * LEAST_SHARE) and worth > best_worth:
            best, best_worth = Comment(Remark.SHORTER, cursor, shortest), worth
    return _from_the_fork(best, moves)


def _from_the_fork(comment: Comment, moves: tuple[Move, ...]) -> Comment:
    """Skips what the line shares with the player's own moves, so that its first is advice."""
    remark, cursor, line = comment
    while line and line[0] == moves[cursor]:
        cursor, line = cursor + 1, line[1:]
    return Comment(remark, cursor, line)


def _short_line(play: Play, position: Position, budget: Budget) -> tuple[Move, ...]:
    line = solve(play.variant, position, budget).line
    return spelled_out(play, position, shortened(play.variant, position, line, budget))
