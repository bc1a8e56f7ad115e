"""FreeCell's searches: short ones with different weights first, then one to the end."""

from collections.abc import Iterator
from functools import reduce

from games.engine.freecell import CELLS, FreeCell
from games.engine.position import Move, Position
from games.solver.freecell import suitless
from games.solver.freecell.space import FreeCellSpace
from games.solver.freecell.weights import ENDING, ONE_CELL, QUICK, RESCUERS, SHORT, TWO_CELLS
from games.solver.game_solver import GameSolver
from games.solver.search import UNDECIDED, UNLIMITED, Attempt, Budget, Finding, Verdict, search

FEWER_CELLS = ("freecell-3", "freecell-2", "freecell-1")
FIRST_TRY = 150
SHORT_POSITIONS, ENDING_POSITIONS = 400, 250
_SCHEDULE = [
    *((weights, FIRST_TRY) for weights in (QUICK, *RESCUERS)),
    *((weights, 1500) for weights in RESCUERS),
    (QUICK, UNLIMITED),
]
# Many of these hands are lost, and a proof gains nothing from the attempts before it: so, few.
_FEWER_CELLS_SCHEDULE = [
    (TWO_CELLS, 500),
    (ONE_CELL, 1500),
    (RESCUERS[1], 15_000),
    (SHORT, UNLIMITED),
]


class Solver(GameSolver):
    rules: FreeCell

    def attempts(self, position: Position) -> Iterator[Attempt]:
        for weights, positions in _SCHEDULE if self.rules.cells == CELLS else _FEWER_CELLS_SCHEDULE:
            yield FreeCellSpace(position, weights), positions

    def shortcut(self, position: Position, budget: Budget) -> Finding:
        is_lost = self.rules.cells != CELLS and suitless.is_surely_lost(position, budget)
        return Finding(Verdict.LOST) if is_lost else UNDECIDED

    def shortened(
        self, position: Position, line: tuple[Move, ...], budget: Budget
    ) -> tuple[Move, ...]:
        """Tries weights that prefer short lines, from the start and from part of the way in."""
        whole = search(FreeCellSpace(position, SHORT), budget, SHORT_POSITIONS).line
        line = min(line, whole or line, key=len)
        opening = line[: len(line) * 2 // 5]
        midway = FreeCellSpace(reduce(self.rules.apply, opening, position), ENDING)
        if ending := search(midway, budget, ENDING_POSITIONS).line:
            line = min(line, opening + ending, key=len)
        return line
