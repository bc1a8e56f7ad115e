"""Klondike's columns and foundations for the solver. A set of cards is a bit mask."""

import random
from functools import cache, lru_cache
from typing import Any, NamedTuple

from games.engine.cards import DECK, DOWN, IS_RED, KING, RANK, SUIT, Card, builds_on
from games.engine.position import Cards
from games.solver.klondike.weights import Weights

TABLE = len(DECK)
"""Stands for the top card of an empty column."""
BIT = (*(1 << card for card in DECK), 0)
KINGS = sum(BIT[card] for card in DECK if RANK[card] == KING)
ACCEPTS = (*(sum(BIT[c] for c in DECK if builds_on(c, card)) for card in DECK), KINGS)
BASES = tuple(sum(1 << c for c in range(TABLE + 1) if ACCEPTS[c] & BIT[card]) for card in DECK)
_LOWER_OF_SUIT = tuple(sum(BIT[c] for c in range(SUIT[card], card, 4)) for card in DECK)
CLUBS = sum(BIT[card] for card in DECK[::4])

# A key says, in seven bits for each card, what it lies on and whether it is face down. That is
# exact, it ignores the order of the columns, and it is a plain sum over them.
_LIES_ON = tuple(tuple((under + 1) << 7 * card for under in range(TABLE + 1)) for card in DECK)
_FACE_DOWN = tuple(64 << 7 * card for card in DECK)

Column = tuple[Any, ...]
"""Top card, the column without it, score, key, mask of the face-up run, the run's head, the
column without the run, and the number of cards face down."""
_EMPTY: Column = (TABLE, None, 0.0, 0, 0, TABLE, None, 0)


class Costs(NamedTuple):
    """Weights worked out for each card."""

    weights: Weights
    hidden: list[float]
    talon: list[float]


@lru_cache(maxsize=128)
def costs_of(w: Weights) -> Costs:
    chance = random.Random(w.seed)
    lowness = [1 - RANK[card] / KING for card in DECK]
    return Costs(
        w,
        hidden=[w.hidden + w.hidden_low * low + w.noise * chance.uniform(-1, 1) for low in lowness],
        talon=[w.talon + w.talon_low * low + w.noise * chance.uniform(-1, 1) for low in lowness],
    )


def column_of(cards: Cards, costs: Costs) -> Column:
    """Each face-down card is stored as it will be once it has turned over."""
    w, column, buried = costs.weights, _EMPTY, 0
    hidden = sum(card >= DOWN for card in cards)
    for depth, card in enumerate(card % DOWN for card in cards[: hidden + 1]):
        under, _, score, key = column[:4]
        if depth:
            score += costs.hidden[under] + w.depth * depth
            score += w.over_own_suit if buried & _LOWER_OF_SUIT[card] else 0
            score += w.over_base * (buried & BASES[card]).bit_count()
            key += _FACE_DOWN[under]
        else:
            score += w.table
        key, buried = key + _LIES_ON[card][under], buried | BIT[card]
        column = (card, column, score, key, BIT[card], card, column, depth)
    for card in cards[hidden + 1 :]:
        column = stacked(column, card, costs)
    return column


def stacked(column: Column, card: Card, costs: Costs) -> Column:
    top, _, score, key, face_up, head, floor, hidden = column
    if top == TABLE:
        head, floor = card, column
    score, key = score + costs.weights.table, key + _LIES_ON[card][top]
    return card, column, score, key, face_up | BIT[card], head, floor, hidden


def bases_of(cards: int) -> int:
    """The cards on which any of these could be built."""
    black = (cards | cards >> 3) & CLUBS
    red = (cards >> 1 | cards >> 2) & CLUBS
    return (black * 0b0110 | red * 0b1001) << 4


@cache
def home_masks(home: tuple[int, ...]) -> tuple[int, int, int]:
    """The cards that fit on these foundations, those that autoplay takes, and the top ones."""
    fitting = [4 * rank + suit for suit, rank in enumerate(home) if rank < KING]
    black, red = min(home[0], home[3]), min(home[1], home[2])
    safe = [c for c in fitting if RANK[c] <= max(2, 1 + (black if IS_RED[c] else red))]
    tops = [4 * (rank - 1) + suit for suit, rank in enumerate(home) if rank]
    return sum(BIT[c] for c in fitting), sum(BIT[c] for c in safe), sum(BIT[c] for c in tops)


def with_height(home: tuple[int, ...], suit: int, height: int) -> tuple[int, ...]:
    return (*home[:suit], height, *home[suit + 1 :])
