"""All that the site asks of a game, beyond its rules and its solver.

Each game of the engine has a module of its name here, with a `GAME`. Shared code asks that.
"""

from importlib import import_module

from games.engine.variants import VARIANTS
from games.kinds.game import Game, VariantInfo

GAMES: dict[str, Game] = {
    rules.game: import_module(f"{__name__}.{rules.game}").GAME for rules in VARIANTS.values()
}


def game_of(variant: str) -> Game:
    return GAMES[VARIANTS[variant].game]


def variant_info(variant: str) -> VariantInfo:
    return game_of(variant).variants[variant]


VARIANT_NAMES = {variant: variant_info(variant).name for variant in VARIANTS}
