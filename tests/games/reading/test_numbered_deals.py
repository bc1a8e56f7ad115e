from random import Random

import pytest

from games.engine.cards import DECK
from games.engine.deals import LAST_HAND
from games.engine.freecell import COLUMNS, FreeCell
from games.reading.numbered_deals import origin_of
from tests.hands import HAND_2_WIN, played


def columns_of(position):
    return [position[pile] for pile in COLUMNS]


@pytest.mark.parametrize("hand", [1, 617, 32_768, LAST_HAND])
def test_a_deal_is_known_with_its_columns_in_any_order(hand):
    origin = origin_of(Random(hand).sample(columns_of(FreeCell().deal(hand)), 8))
    assert (origin.hand, origin.is_whole_deal) == (hand, True)


def test_a_hand_is_known_half_way_through():
    origin = origin_of(columns_of(played(2, HAND_2_WIN[:21]).position))
    assert (origin.hand, origin.is_whole_deal) == (2, False)


def test_a_shuffled_deck_is_no_hand():
    decks = (Random(seed).sample(DECK, 52) for seed in range(200))
    assert {origin_of([deck[at::8] for at in range(8)]).hand for deck in decks} == {0}
