"""The cards that must be cleared, with a bit for each."""

from collections import defaultdict

from games.engine.cards import DOWN, KING, RANK
from games.engine.chains import Chains
from games.engine.position import STOCK, WASTE, Move, Position


class Layout:
    def __init__(self, rules: Chains, position: Position) -> None:
        spots = [(pile, depth) for pile in rules.layout for depth in range(len(position[pile]))]
        places = {spot: place for place, spot in enumerate(spots)}
        self.left = (1 << len(spots)) - 1
        self.moves = {1 << places[spot]: Move(spot[0], WASTE) for spot in spots}
        self.ranks = {1 << places[p, depth]: RANK[position[p][depth] % DOWN] for p, depth in spots}
        self.top = RANK[position[WASTE][-1]]
        self.stock = [RANK[card - DOWN] for card in reversed(position[STOCK])]
        self.fitting = [0] * (KING + 1)
        """For each rank, the cards that may go on it."""
        for bit, rank in self.ranks.items():
            for other in (rank % KING + 1, (rank - 2) % KING + 1):
                self.fitting[other] |= bit * rules.are_neighbours(rank, other)
        covered: defaultdict[int, int] = defaultdict(int)
        for (pile, depth), place in places.items():
            for cover in [(pile, depth + 1), *((one, 0) for one in rules.covers.get(pile, ()))]:
                if cover in places:
                    covered[places[cover] - place] |= 1 << place
        self._covered = list(covered.items())
        """The cards on which there lies one that is so many bits higher."""

    def free(self, left: int) -> int:
        free = left
        for distance, cards in self._covered:
            free &= ~(left >> distance & cards)
        return free
