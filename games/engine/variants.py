"""The games on offer, by the name that their addresses and saves use."""

from games.engine.freecell import FreeCell
from games.engine.golf import Golf
from games.engine.klondike import Klondike
from games.engine.pyramid import Pyramid
from games.engine.rules import Rules
from games.engine.spider import Spider
from games.engine.tripeaks import TriPeaks
from games.engine.yukon import Yukon

VARIANTS: dict[str, Rules] = {
    "freecell": FreeCell(),
    "freecell-3": FreeCell(cells=3),
    "freecell-2": FreeCell(cells=2),
    "freecell-1": FreeCell(cells=1),
    "klondike": Klondike(turn=1),
    "klondike-turn-3": Klondike(turn=3),
    "spider-1": Spider(suits="S"),
    "spider-2": Spider(suits="HS"),
    "spider-4": Spider(suits="CDHS"),
    "pyramid": Pyramid(),
    "tripeaks": TriPeaks(),
    "golf": Golf(),
    "yukon": Yukon(),
}

WITHOUT_AUTOPLAY = {name: rules.without_autoplay() for name, rules in VARIANTS.items()}
