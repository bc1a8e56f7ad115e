"""Every position of a long game of each variant, on every felt, with no browser."""

import json
from itertools import accumulate

import pytest

from games.engine.cards import CODE
from games.engine.variants import VARIANTS
from games.kinds import game_of
from tests.hands import a_win
from tests.js.node import node

# What the bars leave of a screen, with the usual index there and the largest.
FELTS = [
    *((320, 350, 1.06), (360, 486, 1.06), (390, 566, 1.06), (360, 420, 1.42)),
    *((360, 295, 1.06), (394, 320, 1.06), (466, 360, 0.92), (650, 390, 0.92), (768, 865, 0.8)),
    *((1366, 550, 0.8), (1440, 693, 0.8), (1440, 600, 1.42), (1920, 968, 0.8)),
]


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_card_is_on_the_felt_and_can_be_read(variant):
    rules, (hand, line) = VARIANTS[variant], a_win(variant)
    given = {
        "plans": [plan._asdict() for plan in game_of(variant).plans(rules)],
        "positions": [
            {pile: [CODE[card] for card in cards] for pile, cards in position.piles.items()}
            for position in accumulate(line, rules.apply, initial=rules.deal(hand))
        ],
        "felts": [dict(zip(("width", "height", "index"), felt, strict=True)) for felt in FELTS],
    }
    done = node("tests/js/sweep_layout.js", given=json.dumps(given))
    assert json.loads(done.stdout or "null") == [], done.stderr
