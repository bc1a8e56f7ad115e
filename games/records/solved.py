"""Which hands the visitor has solved."""

from collections.abc import Collection

from django.db import DatabaseError
from django.http import HttpRequest

from accounts.players import current_player
from games.records.results import solved_hands


def solved_among(request: HttpRequest, variant: str, hands: Collection[int]) -> set[int]:
    """Check marks are a nicety, so a page does without them when the database is down."""
    try:
        return solved_hands(current_player(request), variant, hands)
    except DatabaseError:
        return set()


def is_solved(request: HttpRequest, variant: str, hand: int) -> bool:
    return bool(solved_among(request, variant, [hand]))


def all_solved(request: HttpRequest) -> dict[str, list[int]]:
    solved: dict[str, list[int]] = {}
    if player := current_player(request):
        wins = player.results.filter(is_first=True).order_by("variant", "hand")
        for variant, hand in wins.values_list("variant", "hand"):
            solved.setdefault(variant, []).append(hand)
    return solved
