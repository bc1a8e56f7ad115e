"""Figures that the guides of several games quote. The guides' tests check each claim."""

from typing import Any

from django.utils.formats import number_format

from games.engine.cards import is_down
from games.engine.deals import LAST_HAND
from games.engine.position import STOCK
from games.engine.scoring import POINTS_PER_CARD, speed_bonus
from games.engine.variants import VARIANTS
from games.solver.coach import coach_of

SAMPLE_HAND = 617
SAMPLE_SECONDS = 5 * 60


def common_facts(variant: str) -> dict[str, Any]:
    rules = VARIANTS[variant]
    points = rules.goal * POINTS_PER_CARD
    bonus = speed_bonus(points, rules.pace, SAMPLE_SECONDS)
    return {
        "deck": rules.deck_size,
        "last_hand": number_format(LAST_HAND, force_grouping=True),
        "card_points": POINTS_PER_CARD,
        "win_points": points,
        "pace": rules.pace,
        "sample_bonus": bonus,
        "sample_score": points + bonus,
        "sample_hand": SAMPLE_HAND,
    }


def hidden_card_facts(variant: str) -> dict[str, Any]:
    deal = VARIANTS[variant].deal(SAMPLE_HAND)
    layout = (cards for pile, cards in deal.piles.items() if pile != STOCK)
    return {
        "stock": len(deal.piles.get(STOCK, ())),
        "hidden": sum(is_down(card) for cards in layout for card in cards),
        **coach_of(variant).scale._asdict(),
    }
