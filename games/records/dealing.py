"""Chooses a random hand: a proven one, of the difficulty asked for, and new to the player."""

import random
from array import array
from collections.abc import Collection, Sequence
from functools import cache
from itertools import compress

from django.http import HttpRequest

from games.engine.deals import LAST_HAND, next_hand
from games.engine.variants import VARIANTS
from games.records.chosen_levels import chosen_levels
from games.records.solved import has_solved, solved_among
from games.solver.catalogue import EASY, LEVELS, MEDIUM, UNGRADED, catalogue, is_known_lost

ENOUGH_PROVEN = 1000
"""With fewer than this, random hands would soon repeat, so they are drawn from all."""
ENOUGH_EASY = 100
"""With fewer than this, medium hands are dealt with them, and the dialog says so."""
NEWCOMER_WINS = 5
"""Whoever has chosen nothing gets easy hands of a variant until they have won this many."""
CANDIDATES = 20
_WORDS = dict(zip(LEVELS, ("easy", "medium", "hard", "very-hard"), strict=True))
_PROVEN = (*LEVELS, UNGRADED)
_ANY = (0, *_PROVEN)


def choices(variant: str) -> dict[str, Collection[int]]:
    """What may be asked for besides any proven hand, each with the levels that it means."""
    known = catalogue(variant)
    offered: dict[str, Collection[int]] = {_WORDS[level]: [level] for level in known.grades}
    if has_few_easy(variant):
        offered["easy"] = [EASY, MEDIUM]
    # Where every hand has been solved for its par, none is left to luck.
    if not known.longest_par and known.proven_count >= ENOUGH_PROVEN:
        offered["any"] = _ANY
    return offered


def has_few_easy(variant: str) -> bool:
    return catalogue(variant).is_graded and len(_hands(variant, (EASY,))) < ENOUGH_EASY


def usual_choice(request: HttpRequest, variant: str) -> str:
    if (chosen := chosen_levels(request).get(variant)) is not None:
        return chosen if chosen in choices(variant) else ""
    return "" if has_solved(request, variant, NEWCOMER_WINS) else "easy"


def random_hand(variant: str) -> int:
    return random.choice(hands_to_deal(variant, ""))


def next_winnable(variant: str, hand: int) -> int:
    """The next by number that is not known to be lost. Its twin is in client/state/hands.js."""
    while is_known_lost(variant, hand := next_hand(hand)):
        pass
    return hand


def hands_to_deal(variant: str, choice: str) -> Sequence[int]:
    """A choice that the variant does not have gives every proven hand."""
    usual = _PROVEN if catalogue(variant).proven_count >= ENOUGH_PROVEN else _ANY
    levels = choices(variant).get(choice, usual)
    return _hands(variant, tuple(levels))


@cache
def _hands(variant: str, levels: tuple[int, ...]) -> Sequence[int]:
    by_level = bytes(level in levels for level in range(256))
    is_wanted = bytearray(catalogue(variant).levels.translate(by_level))
    for hand in (0, *VARIANTS[variant].lost_hands):  # There is no hand 0.
        is_wanted[hand] = False
    return array("I", compress(range(LAST_HAND + 1), is_wanted))


def unsolved_hand(request: HttpRequest, variant: str, choice: str | None = None) -> int:
    choice = usual_choice(request, variant) if choice is None else choice
    hands = random.choices(hands_to_deal(variant, choice), k=CANDIDATES)
    solved = solved_among(request, variant, hands)
    return min(hands, key=lambda hand: hand in solved)


def proven_hands(variant: str, count: int) -> dict[str, list[tuple[int, int, int]]]:
    """For a browser to deal from: some hands of each choice, with their levels and pars."""
    known = catalogue(variant)
    pools = {choice: hands_to_deal(variant, choice) for choice in ("", *choices(variant))}
    return {
        choice: [
            (hand, known.levels[hand], known.pars[hand])
            for hand in sorted(random.sample(pool, min(count, len(pool))))
        ]
        for choice, pool in pools.items()
    }
