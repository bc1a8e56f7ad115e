"""Chooses a random hand: a proven one, of the difficulty asked for, and new to the player."""

import random
from collections.abc import Collection

from django.http import HttpRequest

from games.engine.deals import FIRST_HAND, LAST_HAND
from games.engine.variants import VARIANTS
from games.records.solved import solved_among
from games.solver.catalogue import LEVELS, UNGRADED, catalogue

ENOUGH_PROVEN = 1000
"""With fewer than this, random hands would soon repeat, so they are drawn from all."""
CANDIDATES = 20
_PROVEN = (*LEVELS, UNGRADED)
_ANY = (0, *_PROVEN)


def choices(variant: str) -> dict[str, Collection[int]]:
    """What may be asked for besides the usual, each with the catalogue levels that it means."""
    known = catalogue(variant)
    if known.is_graded:
        words = ("easy", "medium", "hard", "very-hard")
        return {word: [level] for word, level in zip(words, LEVELS, strict=True)}
    return {"any": _ANY} if known.proven_count >= ENOUGH_PROVEN else {}


def random_hand(variant: str, choice: str = "") -> int:
    """A choice that the variant does not have gives the usual."""
    known = catalogue(variant)
    usual = _PROVEN if known.proven_count >= ENOUGH_PROVEN else _ANY
    wanted = choices(variant).get(choice, usual)
    if wanted is _PROVEN and not known.is_graded:  # Too sparse to find by trying.
        return random.choice(known.hands_with_lines)
    while True:
        hand = random.randint(FIRST_HAND, LAST_HAND)
        if known.levels[hand] in wanted and hand not in VARIANTS[variant].lost_hands:
            return hand


def unsolved_hand(request: HttpRequest, variant: str, choice: str = "") -> int:
    hands = [random_hand(variant, choice) for _ in range(CANDIDATES)]
    solved = solved_among(request, variant, hands)
    return min(hands, key=lambda hand: hand in solved)


def proven_hands(variant: str, count: int) -> dict[str, list[tuple[int, int, int]]]:
    """For a browser to deal from: some hands of each choice, with their levels and pars."""
    known = catalogue(variant)
    drawn = {
        choice: {random_hand(variant, choice) for _ in range(count)}
        for choice in ("", *choices(variant))
    }
    return {
        choice: [(hand, known.levels[hand], known.pars[hand]) for hand in sorted(hands)]
        for choice, hands in drawn.items()
    }
