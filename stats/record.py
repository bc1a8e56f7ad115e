"""What a table's script is told of a player, for check marks and warnings with no connection."""

from typing import Any

from django.db.models import Count, Q

from accounts.models import Player
from stats.daily import solved_days

LAST_LOSSES = 3
"""A browser can withdraw only its latest losses."""


def player_record(player: Player | None) -> dict[str, Any]:
    """Each part is by variant."""
    if player is None:
        return {"solved": {}, "setbacks": {}, "days": {}}
    solved: dict[str, list[int]] = {}
    wins = player.results.filter(is_first=True).order_by("variant", "hand")
    for variant, hand in wins.values_list("variant", "hand"):
        solved.setdefault(variant, []).append(hand)
    streaks = player.tallies.values_list("variant", "streak")
    return {
        "solved": solved,
        "setbacks": {
            variant: {"streak": streak, **_losses(player, variant)} for variant, streak in streaks
        },
        "days": {
            variant: {day.isoformat(): on_the_day for day, on_the_day in days.items()}
            for variant, days in solved_days(player.results.all(), solved).items()
        },
    }


def _losses(player: Player, variant: str) -> dict[str, Any]:
    """Every loss's hand, and the last losses with the wins in a row that each of them ended."""
    results = player.results.filter(variant=variant)
    rows = results.filter(won=False).order_by("finished_at", "pk")
    losses = list(rows.values_list("hand", "finished_at"))
    last = range(len(losses))[-LAST_LOSSES:]
    counts = {}
    for number in last:
        after = Q(finished_at__gt=losses[number - 1][1]) if number else Q()
        counts[str(number)] = Count("pk", filter=after & Q(finished_at__lte=losses[number][1]))
    ended = results.filter(won=True).aggregate(**counts) if counts else {}
    return {
        "givenUp": sorted(hand for hand, _ in losses),
        "lastLosses": [(losses[number][0], ended[str(number)]) for number in last],
    }
