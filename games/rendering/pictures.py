"""A game's table at the deal, for the lists of games, the rules and shared links."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from string import digits

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine.cards import is_down
from games.engine.position import TURN, WASTE, Cards, Pile
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.kinds.game import Game
from games.kinds.plan import Spot
from games.rendering.board import render_picture

Table = Mapping[Pile, tuple[Spot, Cards]]

# In widths of a card, as board.css lays a picture out.
CARD_HEIGHT, HALF_ROW, FACE_STRIP, BACK_STRIP = 1.45, 0.78, 0.42, 0.16
_SHAPES = (1, "taller tallest"), (0.75, "taller"), (0.62, "tall")


def pictured_table(variant: str) -> Table:
    """The stock has been turned once, so that a waste is not left bare."""
    rules, game = VARIANTS[variant], game_of(variant)
    position = rules.deal(game.pictured_hand)
    if WASTE in position.piles and not position[WASTE]:
        position = rules.apply(position, TURN)
    spots = game.plans(rules)[0].spots
    return {pile: (spots[pile], cards) for pile, cards in position.piles.items()}


def card_tops(spot: Spot, cards: Cards) -> list[float]:
    """How far down the table each card of a pile lies."""
    strips = [BACK_STRIP if is_down(card) else FACE_STRIP for card in cards[:-1]]
    steps = strips if spot.spread == "column" else [0] * len(strips)
    return list(accumulate(steps, initial=spot.y * HALF_ROW))


def table_size(table: Table) -> tuple[float, float]:
    across = max(spot.x for spot, _cards in table.values()) / 2 + 1
    return across, max(card_tops(*pile)[-1] for pile in table.values()) + CARD_HEIGHT


def game_picture(game: Game, is_labelled: bool = False) -> SafeString:
    """It needs the sprite and reading.css, where a `tall` table is drawn narrower."""
    table = pictured_table(game.pictured_variant or game.first_variant)
    emblems = [game.emblems.get(pile, "") for pile in table]
    width, height = table_size(table)
    shape = next((name for least, name in _SHAPES if height > least * width), "low")
    labels = _labels(game, table) if is_labelled else ""
    drawn = render_picture(list(table.values()), emblems, labels)
    return format_html('<span class="picture {}">{}</span>', shape, drawn)


def _labels(game: Game, table: Table) -> SafeString:
    """One for each kind of pile, as wide as its piles, over the table or under it."""
    areas = defaultdict(list)
    for pile, (spot, _cards) in table.items():
        areas[pile.rstrip(digits)].append(spot)
    labels = []
    for kind, spots in areas.items():
        side = "over" if any(spot.y == 0 and spot.spread != "column" for spot in spots) else "under"
        across = [int(spot.x) for spot in spots]
        labels.append((min(across), max(across), side, kind, game.area_names[kind]))
    return format_html_join("", '<b class="x{} to{} {} of-{}"><span>{}</span></b>', sorted(labels))
