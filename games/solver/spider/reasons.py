"""Spider's own reasons: suits and deals."""

from games.engine.cards import RANK, SUIT
from games.engine.position import TURN, Move, Position
from games.engine.spider import suited_run
from games.solver.reasons import AT_ONCE, LATER, Ahead, Reason


def _lies_in_order(position: Position, move: Move) -> bool:
    beneath = position[move.source][: -move.size]
    return bool(beneath) and RANK[beneath[-1]] == RANK[position.lead_card(move)] + 1


def _is_join(position: Position, move: Move) -> bool:
    """It lands on its own suit, and did not lie on the next card of that suit before."""
    if move == TURN or not position[move.target]:
        return False
    suit = SUIT[position.lead_card(move)]
    was_joined = (
        _lies_in_order(position, move) and SUIT[position[move.source][-move.size - 1]] == suit
    )
    return SUIT[position[move.target][-1]] == suit and not was_joined


def _completes(ahead: Ahead) -> bool:
    first = ahead.first
    return ahead.is_shift and first.after.cards_home > first.before.cards_home


def _lengthens(ahead: Ahead) -> bool:
    """It parts a run of one suit to make a longer one."""
    move, before, after, _ = ahead.first
    return ahead.is_shift and suited_run(after[move.target]) > suited_run(before[move.source])


def _fills(ahead: Ahead) -> bool:
    """The column is still filled when the cards are dealt."""
    first = ahead.first
    deals = [step for step in ahead.later if step.move == TURN]
    touched = (step for step in ahead.shifts if step.move.source == first.move.target)
    return ahead.is_shift and not first.base and bool(deals) and not any(touched)


def _gains(position: Position, moves: list[Move]) -> list[Move]:
    """Those that turn a card over or join a suit."""
    return [
        move
        for move in moves
        if move != TURN
        if _is_join(position, move)
        or position.moved(move)[move.source] != position[move.source][: -move.size]
    ]


def _deals(ahead: Ahead) -> bool:
    position = ahead.first.before
    return not ahead.is_shift and not _gains(position, ahead.rules.legal_moves(position))


def _stays_filled(ahead: Ahead) -> bool:
    """Every gain would empty a column, which would have to be filled again for the deal."""
    position = ahead.first.before
    gains = _gains(position, ahead.rules.legal_moves(position))
    return not ahead.is_shift and all(move.size == len(position[move.source]) for move in gains)


REASONS: dict[str, Reason] = {
    "wins": AT_ONCE["wins"],
    "completes-suit": _completes,
    "turns-over": AT_ONCE["turns-over"],
    "empties-column": AT_ONCE["empties-column"],
    "joins-suit": lambda ahead: _is_join(ahead.first.before, ahead.first.move),
    "lengthens-run": _lengthens,
    "fills-column": _fills,
    **{kind: LATER[kind] for kind in ("frees", "makes-room", "extends-run", "makes-base")},
    **{
        kind: LATER[kind]
        for kind in ("orders", "seats-king", "towards-turning", "towards-emptying")
    },
    "deals": _deals,
    "stays-filled": _stays_filled,
}
