"""Pyramid's reasons. Their twin is games/client/kinds/pyramid/coach.js."""

from games.engine.cards import DOWN, KING, RANK, Card
from games.engine.places import PLACES, is_covered
from games.engine.position import STOCK, TURN, WASTE, Move, Position
from games.engine.pyramid import COVERS, DISCARD, PAIR
from games.solver.pyramid.shape import lying_on
from games.solver.reasons import AT_ONCE, Ahead, Reason


def _cards_of(position: Position, move: Move) -> list[Card]:
    return [position[pile][-1] for pile in move[:2] if pile != DISCARD]


def _beneath(ahead: Ahead, is_freed: bool) -> list[Card]:
    """The cards that the move's lay on."""
    move, _, after, _ = ahead.first
    under = (place for place in PLACES if {*COVERS[place]} & {*move[:2]})
    return [after[place][0] for place in under if is_covered(after, COVERS, place) != is_freed]


def _passed_over(ahead: Ahead) -> list[Move]:
    """The removals that a turn leaves unmade."""
    moves = () if ahead.is_shift else ahead.rules.legal_moves(ahead.first.before)
    return [move for move in moves if move != TURN]


def _stranded(position: Position) -> list[Card]:
    """The cards whose every partner lies on them or under them."""
    spare = {RANK[card % DOWN] for card in position[STOCK] + position[WASTE]}
    cards = {place: position[pile][0] for place, pile in enumerate(PLACES) if position[pile]}
    return [
        card
        for place, card in cards.items()
        if RANK[card] != KING and PAIR - RANK[card] not in spare
        if all(
            lying_on(place) >> other & 1 or lying_on(other) >> place & 1
            for other in cards
            if RANK[cards[other]] + RANK[card] == PAIR
        )
    ]


def _would_strand(ahead: Ahead) -> list[Card]:
    before = ahead.first.before
    afters = (ahead.rules.apply(before, move) for move in _passed_over(ahead))
    return [card for after in afters for card in _stranded(after) if card not in _stranded(before)]


def _comes_up(ahead: Ahead) -> list[Card]:
    """The turning goes on until that card, which has been seen, leaves."""
    steps = () if ahead.is_shift else ahead.shifts[:1]
    return [step.card for step in steps if step.move.source in (STOCK, WASTE)]


def _is_pair_idle(ahead: Ahead) -> bool:
    return {pile for move in _passed_over(ahead) for pile in move[:2]} == {STOCK, WASTE}


def _needs_partner(ahead: Ahead) -> list[Card]:
    """The covered cards that could use the card which a pair would take from stock or waste."""
    before = ahead.first.before
    spent = [move.source for move in _passed_over(ahead) if move.source in (STOCK, WASTE)]
    ranks = [PAIR - RANK[before[pile][-1]] for pile in spent]
    covered = (place for place in PLACES if is_covered(before, COVERS, place))
    return [card for place in covered for card in before[place] if RANK[card] in ranks]


def _can_wait(ahead: Ahead) -> list[Card]:
    return [card for move in _passed_over(ahead) for card in _cards_of(ahead.first.before, move)]


def _opens_waste(ahead: Ahead) -> list[Card]:
    return list(ahead.first.after[WASTE][-1:]) if WASTE in ahead.first.move else []


REASONS: dict[str, Reason] = {
    "wins": AT_ONCE["wins"],
    "lone-king": lambda ahead: ahead.first.move.target == DISCARD,
    "uncovers": lambda ahead: _beneath(ahead, is_freed=True),
    "half-uncovers": lambda ahead: _beneath(ahead, is_freed=False),
    "opens-waste": _opens_waste,
    "thins-stock": lambda ahead: ahead.is_shift,
    "would-strand": _would_strand,
    "idle-pair": _is_pair_idle,
    "needs-partner": _needs_partner,
    "can-wait": _can_wait,
    "comes-up": _comes_up,
    "no-pair": lambda ahead: not ahead.is_shift,
}
