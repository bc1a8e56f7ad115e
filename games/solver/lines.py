"""Lines of moves: following one, and making one fit another start."""

from collections.abc import Iterable

from games.engine.position import Move, Position
from games.engine.rules import IllegalMoveError, Rules

Line = tuple[Move, ...]


def along(rules: Rules, position: Position, line: Iterable[Move]) -> list[Position]:
    """The position, then the one after each move. Empty if a move is illegal."""
    positions = [position]
    try:
        for move in line:
            rules.check(positions[-1], move)
            positions.append(rules.apply(positions[-1], move))
    except IllegalMoveError:
        return []
    return positions


def wins(rules: Rules, position: Position, line: Iterable[Move]) -> bool:
    positions = along(rules, position, line)
    return bool(positions) and rules.cleared(positions[-1]) == rules.goal


def repaired(rules: Rules, position: Position, opening: Line, known: Line) -> Line:
    """The known win with these moves made first, if that wins too. It spares a search."""
    rest = list(known)
    for move in opening:
        if move in rest:
            rest.remove(move)
    line = (*opening, *rest)
    return line if wins(rules, position, line) else ()
