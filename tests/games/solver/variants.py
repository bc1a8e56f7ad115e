"""The registered variants, by what the solver does for them."""

from games.engine.variants import VARIANTS
from games.solver.sight import face_down

WITH_SECRETS = [name for name, rules in VARIANTS.items() if face_down(rules.deal(1))]
"""Some of their cards are dealt face down."""


def variants_of(game):
    return [name for name, rules in VARIANTS.items() if rules.game == game]
