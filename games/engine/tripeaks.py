"""The rules of TriPeaks."""

from collections.abc import Sequence

from games.engine.cards import DOWN, Card
from games.engine.chains import Chains
from games.engine.places import PLACES, covers_in, rows_at
from games.engine.position import STOCK, WASTE, Position

ROWS = rows_at([(3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2)])


class TriPeaks(Chains):
    game = "tripeaks"
    piles = (STOCK, WASTE, *PLACES)
    layout = PLACES
    rows = tuple(map(tuple, ROWS))
    covers = covers_in(ROWS)
    goes_round = True

    @property
    def goal(self) -> int:
        return len(PLACES)

    def lay_out(self, cards: Sequence[Card]) -> Position:
        dealt = zip(PLACES, cards, strict=False)
        places = {place: (card + DOWN * bool(self.covers[place]),) for place, card in dealt}
        return self.with_stock(places, cards)
