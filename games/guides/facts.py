"""The figures and hands that the guides quote. The guides' tests check each claim."""

from typing import Any

from games.engine import klondike, spider
from games.engine.cards import is_down
from games.engine.deals import LAST_HAND
from games.engine.freecell import CELLS, COLUMNS, FreeCell, run_limit
from games.engine.position import COLUMN, STOCK
from games.engine.scoring import POINTS_PER_CARD, speed_bonus
from games.engine.variants import VARIANTS
from games.models import FASTEST_MS_A_MOVE
from games.solver import grading
from games.solver.fewer_cells import LAST_SURVEYED
from games.text.messages import grouped

EXAMPLE_HANDS = {
    "sample_hand": 617,
    "first_move_trap": 89831,
    "buried_aces": 673,
    "quick_dead_end": 1,
    "quick_column": 447,
    "kings_first": 1564,
}
KLONDIKE_FOUR_ACES = 783
LAST_PYSOL_HAND = 31_999
SAMPLE_SECONDS = 5 * 60


def freecell_facts() -> dict[str, Any]:
    (lost_hand,) = FreeCell.lost_hands
    return {
        **EXAMPLE_HANDS,
        **_common_facts("freecell"),
        "columns": len(COLUMNS),
        "cells": len(CELLS),
        "lost_hand": lost_hand,
        "last_surveyed": grouped(LAST_SURVEYED),
        "run_limits": [
            [run_limit(cells, columns) for columns in range(4)] for cells in range(len(CELLS) + 1)
        ],
        "onto_a_card": run_limit(2, 1),
        "into_the_column": run_limit(2, 0),
        "three_cells": run_limit(3, 0),
        "four_cells": run_limit(4, 0),
        "three_cells_and_a_column": run_limit(3, 1),
    }


def klondike_facts() -> dict[str, Any]:
    return {
        **_common_facts("klondike"),
        **_hidden_card_facts("klondike"),
        "columns": len(klondike.COLUMNS),
        "four_aces": KLONDIKE_FOUR_ACES,
        "last_pysol_hand": grouped(LAST_PYSOL_HAND),
        # The ceilings, here and in Spider, are percentages from Blake and Gent's Solvitaire.
        "turn_1_ceiling": 90.5,
        "turn_3_ceiling": 81.9,
    }


def spider_facts() -> dict[str, Any]:
    return {
        **_common_facts("spider-4"),
        **_hidden_card_facts("spider-4"),
        "columns": len(spider.COLUMNS),
        "foundations": len(spider.FOUNDATIONS),
        "dealt": spider.DEALT,
        "deals": (spider.Spider.deck_size - spider.DEALT) // len(spider.COLUMNS),
        "four_suit_ceiling": 98.5,
    }


def _common_facts(variant: str) -> dict[str, Any]:
    rules = VARIANTS[variant]
    points = rules.deck_size * POINTS_PER_CARD
    bonus = speed_bonus(points, rules.pace, SAMPLE_SECONDS)
    return {
        "deck": rules.deck_size,
        "last_hand": grouped(LAST_HAND),
        "card_points": POINTS_PER_CARD,
        "win_points": points,
        "pace": rules.pace,
        "sample_bonus": bonus,
        "sample_score": points + bonus,
        "least_seconds": FASTEST_MS_A_MOVE / 1000,
    }


def _hidden_card_facts(variant: str) -> dict[str, Any]:
    sample_hand = EXAMPLE_HANDS["sample_hand"]
    deal = VARIANTS[variant].deal(sample_hand)
    columns = (cards for pile, cards in deal.piles.items() if pile[0] == COLUMN)
    return {
        "sample_hand": sample_hand,
        "stock": len(deal[STOCK]),
        "hidden": sum(is_down(card) for cards in columns for card in cards),
        "tries": grading.TRIES,
        "easy_wins": grading.EASY_WINS,
        "hard_wins": grading.HARD_WINS,
    }


FACTS = {"freecell": freecell_facts, "klondike": klondike_facts, "spider": spider_facts}
