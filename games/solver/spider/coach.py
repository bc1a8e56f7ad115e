"""Spider's coach looks among the face-up cards for the tidiest way to turn one over.

When there is none, it tidies the table and deals.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from games.engine.position import STOCK, TURN, Move, Position
from games.engine.spider import Spider
from games.solver.coach import GameCoach
from games.solver.looking_ahead import LEAST_GAIN, Node, explore
from games.solver.search import State
from games.solver.sight import Sight
from games.solver.spider.reasons import REASONS
from games.solver.spider.space import HIDDEN, RANK_BITS, WIDTH, SpiderSpace, Step, Weights

POSITIONS, HASTY_POSITIONS = 800, 12
LAST_POSITIONS = 1500
"""With no stock left, before it gives up."""
WHIM = 60


class Opinion(NamedTuple):
    digging: Weights
    dealing: Weights
    """A deal needs every column filled, so an empty one is worth little."""
    ranks: float
    """This and the rest are taken off when a card turns over: for each rank that it could go on."""
    moves: float
    """For each rank on which a run could go next."""
    gap: float
    turn_overs: float
    """For each other card that could be turned over next."""


# fmt: off
# Tuned for wins, on shuffles that are no hands of the site's.
ONE_SUIT = Opinion(
    Weights(1.95, 4.36, 15.05, 64.88,  0.82, 0, 8, -0.89, 3.71, -16.40, 0, 0.96, 0.24),
    Weights(1.95, 4.36, 15.05,  6.87, -1.08, 0, 8, -0.89, 3.71,  13.39, 0, 0.96, 0.39),
    ranks=5.57, moves=9.29, gap=3.26, turn_overs=15.95,
)
MORE_SUITS = Opinion(
    Weights(1.07, 2.85, 4.92, 30.94,  0.59, 6.43, 8, -0.75, 1.85, -6.67, 6.58, 0.95, 0.17),
    Weights(1.07, 2.85, 4.92,  7.67, -0.51, 7.61, 8, -0.75, 1.85,  5.69, 6.58, 0.95, 0.36),
    ranks=4.58, moves=5.47, gap=6.58, turn_overs=12.33,
)
# fmt: on

BLANK = 64
"""An unseen card: of no rank, and of a fifth suit."""
_BLANKED = bytes(range(HIDDEN)) + bytes([HIDDEN + BLANK]) * HIDDEN


class _View(SpiderSpace):
    """The columns as they look, with no stock."""

    def __init__(self, position: Position, weights: Weights, fills_gaps: bool = False) -> None:
        super().__init__(Position({**position.piles, STOCK: ()}), weights)
        piles = [cards.translate(_BLANKED) for cards in self.start[1]]
        self.start = b"\0".join(sorted(piles)), piles, b""
        self.fills_gaps = fills_gaps

    def steps(self, state: State) -> list[Step]:
        steps, piles = self.shifts(state), state[1]
        if self.fills_gaps and b"" in piles:
            columns = [self.columns[cards] for cards in piles]
            steps += self.spreads(columns, (piles.index(b""),), self.score(state), False)
        return steps

    def value(self, node: Node) -> float:
        return self.score(node.state) + self.move_cost * node.depth


def _turns_over(state: State) -> bool:
    return BLANK in state[0]


def _is_filled(state: State) -> bool:
    return all(state[1]) or sum(map(len, state[1])) < WIDTH


class Coach(GameCoach):
    rules: Spider
    reasons = REASONS

    @property
    def opinion(self) -> Opinion:
        return ONE_SUIT if len(self.rules.suits) == 1 else MORE_SUITS

    def ranked(self, sight: Sight, whim: Random | None) -> Iterator[list[Move]]:
        view, has_stock = _View(sight.position, self.opinion.digging), bool(sight.position[STOCK])
        most = HASTY_POSITIONS if whim else POSITIONS
        to_beat = view.score(view.start) - LEAST_GAIN
        digs: list[tuple[float, Node]] = []
        tidier: list[tuple[float, Node]] = []
        for count, node in enumerate(explore(view, _turns_over)):
            if _turns_over(node.state):
                slip = WHIM * whim.random() if whim else 0
                digs.append((view.value(node) - self._prospects(view, node.state) + slip, node))
            elif (value := view.value(node)) < to_beat:
                tidier.append((value, node))
            if count >= (most if digs or tidier or has_stock else LAST_POSITIONS):
                break
        yield from (node.line(view) for node in _best_first(digs))
        # If it has seen every position, there is nothing more to find by tidying first.
        if count >= most or not has_stock:
            yield from (node.line(view) for node in _best_first(tidier)[:2])
        if has_stock:
            yield from self._deals(sight.position, most)

    def _prospects(self, view: _View, state: State) -> float:
        columns = [view.columns[cards] for cards in state[1]]
        bases = {column[0] & RANK_BITS for column in columns}
        wanted, turn_overs = set(), 0
        for top, run, _, _, _, rest, _ in columns:
            if top & RANK_BITS and (rank := (top & RANK_BITS) + run) in bases:
                if not rest or rest[-1] & RANK_BITS != rank:
                    wanted.add(rank)
                turn_overs += bool(rest) and rest[-1] == BLANK
        w = self.opinion
        return (
            w.ranks * len(bases - {0, 1})
            + w.moves * len(wanted)
            + w.gap * (b"" in state[1])
            + w.turn_overs * turn_overs
        )

    def _deals(self, position: Position, most: int) -> Iterator[list[Move]]:
        view = _View(position, self.opinion.dealing, fills_gaps=True)
        nodes = list(islice(explore(view, _turns_over), most))
        ready = [node for node in nodes if _turns_over(node.state) or _is_filled(node.state)]
        for node in _best_first((view.value(node), node) for node in ready) or nodes[:1]:
            while not (_turns_over(node.state) or _is_filled(node.state)):
                step = min(step for step in view.steps(node.state) if not node.state[1][step[2]])
                node = Node(view.after(node.state, step), node.depth + 1, step, node)
            yield [*node.line(view), TURN]


def _best_first(valued: Iterable[tuple[float, Node]]) -> list[Node]:
    return [node for _, node in sorted(valued, key=lambda pair: pair[0])]
