"""Whose doing a loss was. A move is a mistake only if what could be seen spoke against it."""

from enum import StrEnum
from itertools import takewhile
from random import Random

from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import TURN, Position
from games.solver.hint_log import was_hinted
from games.solver.hints import plans
from games.solver.search import Budget, Verdict
from games.solver.sight import Sight, positions_of
from games.solver.solve import solve

SHUFFLES, POSITIONS = 40, 1500
"""Ways in which the unseen cards might have lain, and the effort for each search."""
MOST_KEPT, LEAST_THROWN, ENOUGH_THROWN = 2, 4, 9
"""Of the shuffles that could be won, a mistake keeps the win in so few, and throws away so many."""


class Blame(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    COMPUTER = "computer"
    """A hint gave the move."""
    UNKNOWN = "lost-here"
    """There was no time to tell a mistake from bad luck."""


def blame(play: Play, cursor: int, budget: Budget) -> Blame:
    """For the move after that many, which lost the game."""
    if was_hinted(play, cursor):
        return Blame.COMPUTER
    move, before = list(unpack_moves(play.line))[cursor], play.back_to(cursor)
    sight = Sight.after(positions_of(before))
    if not sight.unseen:
        return Blame.MISTAKE
    if next(plans(before, sight), ())[:1] == (move,):
        return Blame.LUCK
    if move == TURN and _is_last_resort(before, sight):
        return Blame.MISTAKE

    def is_won(position: Position) -> bool:
        search = budget.share(1, effort=POSITIONS)
        return solve(play.variant, position, search).verdict is Verdict.WINNABLE

    chance, kept, thrown = Random(0), 0, 0
    for _ in range(SHUFFLES):
        imagined = sight.imagined(chance)
        if is_won(play.rules.apply(imagined, move)):
            kept += 1
        else:
            thrown += is_won(imagined)
        if budget.is_spent:
            return Blame.UNKNOWN
        if kept > MOST_KEPT or thrown >= ENOUGH_THROWN:
            break
    is_mistake = kept <= MOST_KEPT and thrown >= LEAST_THROWN + 2 * kept
    return Blame.MISTAKE if is_mistake else Blame.LUCK


def _is_last_resort(play: Play, sight: Sight) -> bool:
    """Whether the coach would make any other move before a turn. One of them kept the win."""
    sooner = takewhile(lambda move: move != TURN, (plan[0] for plan in plans(play, sight)))
    return {TURN, *sooner}.issuperset(play.rules.legal_moves(play.position))
