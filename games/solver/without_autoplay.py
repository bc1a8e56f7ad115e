"""The solver assumes autoplay. This makes its lines fit a play that has none."""

from collections.abc import Iterable

from games.engine.foundations import is_safe
from games.engine.play import Play
from games.engine.position import FOUNDATION, WASTE, Move, Position
from games.engine.variants import VARIANTS


def spelled_out(play: Play, position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    """The line with a move of its own for each card that autoplay would have taken."""
    if _has_usual_rules(play):
        return tuple(line)
    moves = []
    for move in line:
        wanted = VARIANTS[play.variant].apply(position, move)
        while True:
            moves.append(move)
            position = play.rules.apply(position, move)
            if position == wanted:
                break
            move = next(
                one
                for one in _moves_home(play, position)
                if position.lead_card(one) in wanted[one.target]
            )
    return tuple(moves)


def overdue_move(play: Play) -> Move | None:
    """A move home that autoplay would have made by now."""
    position = play.position
    moves = () if _has_usual_rules(play) else _moves_home(play, position)
    safe = (m for m in moves if m.source != WASTE and is_safe(position, position.lead_card(m)))
    return next(safe, None)


def _has_usual_rules(play: Play) -> bool:
    """Autoplay is on, or the game has none to turn off."""
    return play.rules is VARIANTS[play.variant]


def _moves_home(play: Play, position: Position) -> list[Move]:
    return [move for move in play.rules.legal_moves(position) if move.target[0] == FOUNDATION]
