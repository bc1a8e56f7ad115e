"""The rules of Golf."""

from collections.abc import Sequence

from games.engine.cards import Card
from games.engine.chains import Chains
from games.engine.position import COLUMN, STOCK, WASTE, Position, pile_names

COLUMNS = pile_names(COLUMN, 7)
DEPTH = 5


class Golf(Chains):
    game = "golf"
    piles = (STOCK, WASTE, *COLUMNS)
    layout = COLUMNS
    goes_round = False

    @property
    def goal(self) -> int:
        return DEPTH * len(COLUMNS)

    def lay_out(self, cards: Sequence[Card]) -> Position:
        dealt = tuple(cards[: self.goal])
        columns = {pile: dealt[first :: len(COLUMNS)] for first, pile in enumerate(COLUMNS)}
        return self.with_stock(columns, cards)
