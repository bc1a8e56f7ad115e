"""What the shared code asks of each game's package, `games/solver/GAME/`."""

from collections.abc import Iterable

from games.engine.position import Move, Position
from games.engine.rules import Rules
from games.solver.search import UNDECIDED, Attempt, Budget, Finding
from games.solver.sweep import Course


class GameSolver:
    """A game's package subclasses this as `Solver`. Each variant has an instance."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def course(self, position: Position) -> Course | None:
        """For a game that can be swept. It then needs no attempts."""
        return None

    def attempts(self, position: Position) -> Iterable[Attempt]:
        """The searches to try in turn. Only one in a complete space can prove a loss."""
        return ()

    def shortcut(self, position: Position, budget: Budget) -> Finding:
        """Another way to a verdict, if the game has one. It comes before an UNLIMITED attempt."""
        return UNDECIDED

    def is_lost_without_autoplay(self, position: Position, budget: Budget) -> bool:
        """Of a lost position: whether that is sure for a player who has turned autoplay off."""
        return True

    def shortened(
        self, position: Position, line: tuple[Move, ...], budget: Budget
    ) -> tuple[Move, ...]:
        """A winning line that is no longer than this one."""
        return line
