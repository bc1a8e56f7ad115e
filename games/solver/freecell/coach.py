"""FreeCell's coach sees every card, so it is a short search that prefers short lines."""

from collections.abc import Iterator
from random import Random

from games.engine.position import Move
from games.solver.coach import GameCoach
from games.solver.freecell.space import FreeCellSpace
from games.solver.freecell.weights import SHORT
from games.solver.looking_ahead import best_lines
from games.solver.sight import Sight

POSITIONS = 400


class Coach(GameCoach):
    def ranked(self, sight: Sight, whim: Random | None) -> Iterator[list[Move]]:
        space = FreeCellSpace(sight.position, SHORT)
        return best_lines(space, space.score, POSITIONS)
