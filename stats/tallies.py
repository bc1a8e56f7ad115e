"""Derives a person's record from their results, so that a profile reads one row a variant."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from games.models import Result
from games.records.signals import results_changed
from stats.models import Tally
from stats.times import Times, pack_times
from stats.xp import xp_for

COLUMNS = ("won", "helped", "is_first", "score", "elapsed_ms", "moves")


def count_up(player_id: int, variant: str, rows: Iterable[tuple[Any, ...]]) -> Tally:
    """`rows` are the COLUMNS of the person's results, oldest first."""
    tally = Tally(player_id=player_id, variant=variant)
    times = [seconds for row in rows if (seconds := _count(tally, *row)) is not None]
    _set_times(tally, Times(pack_times(sorted(Counter(times).items()))[0]))
    return tally


def _count(
    tally: Tally, won: bool, helped: bool, is_first: bool, score: int, elapsed_ms: int, moves: int
) -> int | None:
    """Takes in the newest result, all but its time, which it returns for a win."""
    tally.played += 1
    tally.streak = tally.streak + 1 if won else 0
    tally.has_new_best_streak = tally.streak > tally.best_streak
    tally.unaided_streak = tally.unaided_streak + 1 if won and not helped else 0
    if not won:
        return None
    tally.wins += 1
    tally.best_streak = max(tally.best_streak, tally.streak)
    tally.unaided_wins += not helped
    tally.best_unaided_streak = max(tally.best_unaided_streak, tally.unaided_streak)
    tally.solved += is_first
    tally.xp += xp_for(score, is_first)
    tally.fewest_moves = moves if tally.fewest_moves is None else min(moves, tally.fewest_moves)
    return elapsed_ms // 1000


def _set_times(tally: Tally, times: Times) -> None:
    tally.packed_times = times.packed
    if times.people:
        tally.best_seconds, tally.median_seconds = times.time_within(0), times.median


@receiver(results_changed)
def refresh_tally(player: Player, variant: str, **kwargs: Any) -> None:
    if (added := kwargs.get("added")) and _add(added):
        return
    results = player.results.filter(variant=variant).order_by("finished_at", "pk")
    tally = count_up(player.pk, variant, results.values_list(*COLUMNS).iterator(5000))
    player.tallies.filter(variant=variant).delete()
    if tally.played:
        tally.save()


def _add(result: Result) -> bool:
    """False if everything must be counted again, as when a late result changes an old streak."""
    tally = Tally.objects.filter(player=result.player_id, variant=result.variant).first()
    if tally is None or tally.packed_times is None:
        return False
    own = Result.objects.filter(player=result.player_id, variant=result.variant)
    later = own.filter(finished_at__gt=result.finished_at).order_by("finished_at")
    # A win without help may slip in among the like wins of the present streak.
    outcomes = set(later.values_list("won", "helped"))
    if outcomes and outcomes | {(result.won, result.helped)} != {(True, False)}:
        return False
    seconds = _count(tally, *(getattr(result, column) for column in COLUMNS))
    if seconds is not None:
        _set_times(tally, Times(bytes(tally.packed_times)).with_time(seconds))
    tally.save()
    return True
