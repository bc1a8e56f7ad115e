"""Moves with their reasons, from games by the solver, the coach and careless players."""

from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import TURN
from games.engine.variants import VARIANTS
from games.solver.coach import coach_of
from games.solver.reasons import Why, why
from games.solver.sight import face_down, still_unseen
from tests.games.careless import careless_play
from tests.hands import a_win

COACHED_HANDS = {"klondike-turn-3": 39, "pyramid": 2}
"""Where the usual one does not bring up every reason."""


class Explained(NamedTuple):
    play: Play
    unseen: frozenset
    line: tuple
    why: Why


@cache
def explained(variant):
    rules, found = VARIANTS[variant], []
    careless = tuple(unpack_moves(careless_play(variant, 1, 70, Random(1)).line))
    own = COACHED_HANDS.get(variant, 5)
    coached = tuple(coach_of(variant).play(rules.deal(own), Random(1))[0])
    hasty = (TURN, TURN) if TURN in rules.legal_moves(rules.deal(5)) else coached[:2]
    for hand, line in (a_win(variant), (1, careless), (own, coached), (own, hasty)):
        unseen = face_down(rules.deal(hand))
        for play in accumulate(line[:-1], Play.move, initial=Play.deal(variant, hand)):
            unseen, rest = still_unseen(unseen, play.position), line[play.cursor :]
            reason = why(rules, coach_of(variant).reasons, play.position, unseen, rest)
            found.append(Explained(play, unseen, rest, reason))
    return found
