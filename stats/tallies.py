"""Derives a person's record from their results, so that a profile reads one row a variant."""

from collections.abc import Iterable
from statistics import median
from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from games.records.results import results_changed
from stats.models import Tally
from stats.xp import xp_for

RECENT_WINS = 20
COLUMNS = ("won", "is_first", "score", "elapsed_ms", "moves")


def count_up(player_id: int, variant: str, rows: Iterable[tuple[Any, ...]]) -> Tally:
    """`rows` are the COLUMNS of the person's results, oldest first."""
    tally = Tally(player_id=player_id, variant=variant)
    times, lengths = [], []
    for won, is_first, score, elapsed_ms, moves in rows:
        tally.played += 1
        tally.streak = tally.streak + 1 if won else 0
        if won:
            tally.best_streak = max(tally.best_streak, tally.streak)
            tally.solved += is_first
            tally.xp += xp_for(score, is_first)
            times.append(elapsed_ms // 1000)
            lengths.append(moves)
    if times:
        tally.wins, tally.recent_seconds = len(times), times[-RECENT_WINS:]
        tally.best_seconds, tally.median_seconds = min(times), int(median(times))
        tally.fewest_moves = min(lengths)
    return tally


@receiver(results_changed)
def refresh_tally(player: Player, variant: str, **kwargs: Any) -> None:
    results = player.results.filter(variant=variant).order_by("finished_at", "pk")
    tally = count_up(player.pk, variant, results.values_list(*COLUMNS))
    player.tallies.filter(variant=variant).delete()
    if tally.played:
        tally.save()
