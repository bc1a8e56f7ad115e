"""Pyramid's search."""

from games.engine.position import Position
from games.solver.game_solver import GameSolver
from games.solver.pyramid.course import PyramidCourse


class Solver(GameSolver):
    def course(self, position: Position) -> PyramidCourse:
        return PyramidCourse(position)
