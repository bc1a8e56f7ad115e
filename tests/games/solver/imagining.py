"""A second opinion on the levels, which shares nothing with the players that grade.

It imagines the unseen cards in a random order, plans for that table with a narrow beam over the
solver's own spaces, and follows the plan in the engine until a card turns up. In Klondike it first
looks through the stock, and remembers it.
"""

from collections.abc import Hashable
from operator import itemgetter
from random import Random

from games.engine.cards import is_down
from games.engine.klondike import Klondike
from games.engine.position import COLUMN, STOCK, TURN, Move, Position
from games.engine.rules import Rules
from games.solver.klondike.space import KlondikeSpace
from games.solver.klondike.weights import Breadth, Weights
from games.solver.search import State
from games.solver.spider.attempts import TWO_SUITS
from games.solver.spider.space import SpiderSpace, can_deal, move_of

GAMES = ("klondike", "spider")
WIDTH, DEPTH = 4, 6
# With no weight on which card lies where, a wrong guess misleads it less.
_KLONDIKE = Weights(over_own_suit=0, over_base=0, hidden_low=0, frees_mover=0)
_SPIDER = TWO_SUITS._replace(card=4, hidden=9, break_rank=0, rise=0)
_SCORE = itemgetter(0)


def play(rules: Rules, deal: Position, chance: Random) -> tuple[list[Move], bool]:
    """The moves of one try, and whether they win."""
    position, line = deal, []
    while isinstance(rules, Klondike) and position[STOCK]:
        position = rules.apply(position, TURN)
        line.append(TURN)
    visited = {position}
    while position.cards_home < rules.deck_size:
        unseen = _unseen(rules, position)
        for move in _plan(rules, _imagined(position, unseen, chance)):
            position = rules.apply(position, move)
            line.append(move)
            if position.cards_home == rules.deck_size or _unseen(rules, position) != unseen:
                break
        if position in visited:
            return line, False
        visited.add(position)
    return line, True


def _unseen(rules: Rules, position: Position) -> dict[str, int]:
    """How many such cards each pile has."""
    piles = (p for p in rules.piles if p[0] == COLUMN or not isinstance(rules, Klondike))
    return {pile: sum(map(is_down, position[pile])) for pile in piles}


def _imagined(position: Position, unseen: dict[str, int], chance: Random) -> Position:
    cards = sorted(card for pile, count in unseen.items() for card in position[pile][:count])
    chance.shuffle(cards)
    piles = {
        pile: (*(cards.pop() for _ in range(count)), *position[pile][count:])
        for pile, count in unseen.items()
    }
    return Position({**position.piles, **piles})


def _plan(rules: Rules, position: Position) -> list[Move]:
    if isinstance(rules, Klondike):
        return _best_line(KlondikeSpace(rules, position, Breadth.PLAIN, _KLONDIKE), float("inf"))
    space = SpiderSpace(position, _SPIDER)
    if (line := _best_line(space, space.score(space.start) - 0.01)) or not position[STOCK]:
        return line
    state = space.start
    while not can_deal(state):
        step = min(step for step in space.shifts(state) if not state[1][step[2]])
        state = space.after(state, step)
        line.append(move_of(step))
    return [*line, TURN]


def _best_line(space: KlondikeSpace | SpiderSpace, to_beat: float) -> list[Move]:
    steps = space.shifts if isinstance(space, SpiderSpace) else space.steps
    layer: list[tuple[State, list[Move]]] = [(space.start, [])]
    seen: set[Hashable] = {space.start[0]}
    best: list[Move] = []
    for depth in range(DEPTH):
        children = [(step[0], step, state, line) for state, line in layer for step in steps(state)]
        layer = []
        for score, step, parent, line in sorted(children, key=_SCORE):
            state = space.after(parent, step)  # type: ignore[arg-type]
            if state[0] in seen:
                continue
            seen.add(state[0])
            layer.append((state, [*line, *space.moves(parent, step)]))  # type: ignore[arg-type]
            if (cost := score + depth * space.move_cost) < to_beat:
                to_beat, best = cost, layer[-1][1]
            if len(layer) == WIDTH:
                break
    return best
