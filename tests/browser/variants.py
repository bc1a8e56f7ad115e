from games.engine.variants import VARIANTS
from games.kinds import GAMES

ONE_OF_EACH_GAME = [
    max(reversed(game.variants), key=lambda variant: len(VARIANTS[variant].piles))
    for game in GAMES.values()
]
"""Each game's fullest table: the variant with most piles, and of those the last."""
OTHER_VARIANTS = [variant for variant in VARIANTS if variant not in ONE_OF_EACH_GAME]
