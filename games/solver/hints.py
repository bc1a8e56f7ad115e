"""Chooses a hint: the coach's first plan that is proved to keep the win, or else its guess."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, islice
from typing import NamedTuple

from games.engine.packing import pack_moves, unpack_moves
from games.engine.play import Play
from games.engine.position import Move, Position
from games.solver.coach import coach_of
from games.solver.hint_log import Source, open_leg, with_leg
from games.solver.lines import Line, along, repaired, wins
from games.solver.reasons import Why, why
from games.solver.search import Budget
from games.solver.sight import Sight, positions_of, still_unseen
from games.solver.solve import solve
from games.solver.without_autoplay import overdue_move, spelled_out

PLANS_TRIED = 5
FIRST_SHARE = 0.6
"""Of the time that is left, for each plan's proof."""


class Hint(NamedTuple):
    play: Play
    """With this hint in its record, and with the line behind it."""
    move: Move
    source: Source
    why: Why


def proven_hint(play: Play, line: Line, budget: Budget) -> Hint:
    """`line` wins from the position. What is hinted in its place wins too, and leads to no
    position that the play has been in."""
    positions = positions_of(play)
    sight = Sight.after(positions)
    if (found := open_leg(play)) and found[0].source in (Source.PROVEN, Source.PEEKS):
        leg, left = found
        rest = tuple(unpack_moves(play.plan))[play.cursor - leg.start :]
        if rest[: len(left)] == left and wins(play.rules, play.position, rest):
            return _hint(play, sight, leg.source, rest if not sight.unseen else left)

    source, moves, line = _first_proven(play, sight, set(positions), line, budget)
    play = replace(with_leg(play, source, moves), plan=pack_moves(line))
    return _hint(play, sight, source, line if not sight.unseen else moves)


def guessed_hint(play: Play, source: Source = Source.GUESS) -> Hint | None:
    """The coach's own choice."""
    sight = Sight.after(positions_of(play))
    if (found := open_leg(play)) and found[0].source is source:
        left = found[1]
        if along(play.rules, play.position, left):
            return _hint(play, sight, source, left)
    if plan := next(plans(play, sight), ()):
        return _hint(with_leg(play, source, plan), sight, source, plan)
    return None


def plans(play: Play, sight: Sight) -> Iterator[Line]:
    """The coach's, made to fit the play's rules. Of those that begin and end alike, the best."""
    if overdue := overdue_move(play):
        yield (overdue,)
        return
    ends = set()
    for plan in coach_of(play.variant).plans(sight):
        if (plan[0], plan[-1]) not in ends:
            ends.add((plan[0], plan[-1]))
            yield _until_seen(play, sight, spelled_out(play, sight.position, plan))


def _first_proven(
    play: Play, sight: Sight, visited: set[Position], known: Line, budget: Budget
) -> tuple[Source, Line, Line]:
    """A leg, and a winning line that begins with it."""
    source = Source.PROVEN
    for plan in islice(plans(play, sight), PLANS_TRIED):
        if _is_new(play, plan, visited):
            line = _proof(play, plan, known, budget)
            if line and _is_new(play, line, visited):
                return source, plan, line
            if sight.unseen and not line:
                source = Source.PEEKS
    if not sight.unseen:
        return Source.PROVEN, known, known
    return Source.PEEKS, _until_progress(play, sight, known), known


def _proof(play: Play, plan: Line, known: Line, budget: Budget) -> Line:
    """A winning line that begins with the plan, if one is found."""
    if line := repaired(play.rules, play.position, plan, known):
        return line
    if budget.is_spent:
        return ()
    position = along(play.rules, play.position, plan)[-1]
    share = budget.share(FIRST_SHARE)
    rest = spelled_out(play, position, solve(play.variant, position, share).line)
    budget.examined += share.examined
    return plan + rest if wins(play.rules, position, rest) else ()


def _is_new(play: Play, line: Line, visited: set[Position]) -> bool:
    positions = along(play.rules, play.position, line)[1:]
    return visited.isdisjoint(positions) and len(set(positions)) == len(positions)


def _until_seen(play: Play, sight: Sight, line: Line) -> Line:
    for made, position in enumerate(accumulate(line, play.rules.apply, initial=sight.position)):
        if still_unseen(sight.unseen, position) != sight.unseen:
            return line[:made]
    return line


def _until_progress(play: Play, sight: Sight, line: Line) -> Line:
    """As far as something that the coach's next plan cannot undo."""
    work_left, line = coach_of(play.variant).work_left, _until_seen(play, sight, line)
    left = [work_left(position) for position in along(play.rules, play.position, line)]
    return line[: next((made for made, count in enumerate(left) if count < left[0]), None)]


def _hint(play: Play, sight: Sight, source: Source, line: Line) -> Hint:
    return Hint(play, line[0], source, reason_for(play, sight, line))


def reason_for(play: Play, sight: Sight, line: Iterable[Move]) -> Why:
    return why(play.rules, coach_of(play.variant).reasons, play.position, sight.unseen, line)
