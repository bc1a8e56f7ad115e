"""Which hands the visitor has solved, and which given up."""

from collections.abc import Collection
from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest

from accounts.players import current_player
from games.engine.deals import FIRST_HAND, LAST_HAND
from games.models import Result
from games.records.results import solved_hands
from games.solver.catalogue import is_known_lost


def solved_among(request: HttpRequest, variant: str, hands: Collection[int]) -> set[int]:
    """Check marks are a nicety, so a page does without them when the database is down."""
    try:
        return solved_hands(current_player(request), variant, hands)
    except DatabaseError:
        return set()


def is_solved(request: HttpRequest, variant: str, hand: int) -> bool:
    return bool(solved_among(request, variant, [hand]))


def has_solved(request: HttpRequest, variant: str, at_least: int) -> bool:
    try:
        if (player := current_player(request)) is None:
            return False
        return player.results.filter(is_first=True, variant=variant)[at_least - 1 :].exists()
    except DatabaseError:
        return False


def picker_marks(request: HttpRequest, variant: str, hands: range) -> dict[str, Any]:
    try:
        player = current_player(request)
        own = player.results.filter(variant=variant) if player else Result.objects.none()
        solved = set(own.filter(is_first=True).values_list("hand", flat=True))
        given_up = set(own.filter(won=False, hand__in=hands).values_list("hand", flat=True))
    except DatabaseError:
        return {}
    left = (hand for hand in range(FIRST_HAND, LAST_HAND + 1) if hand not in solved)
    unsolved = next((hand for hand in left if not is_known_lost(variant, hand)), None)
    return {"solved": solved, "given_up": given_up, "unsolved": unsolved}
