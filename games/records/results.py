"""Stores finished plays, once each, and keeps track of which win of a hand came first."""

from collections import deque
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.dispatch import Signal, receiver
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import guest_merging, locked_player
from games.engine.play import Play, replay
from games.engine.rules import IllegalMoveError
from games.models import Result, Review
from games.state.tokens import Game

results_changed = Signal()
"""Sent with a locked `player` and a `variant`, inside the transaction that changed the results.

Where one result was `added` and no other changed, that comes too.
"""

_IDS_AT_ONCE = 900
_ROWS_AT_ONCE = 10_000


class UnprovenError(ValueError):
    """The play has no moves, or they do not lead to its position."""


def record(game: Game, owner: User | UUID) -> Result:
    """The play's result, which is someone else's if they sent it first."""
    play = game.play
    if not game.play_id or not _replays(play):
        raise UnprovenError
    stored = Result.objects.filter(play_id=game.play_id)
    try:
        with transaction.atomic():
            player = locked_player(owner)
            earlier = stored.first()
            # A hand given up in one tab can still be won in another, even after signing in.
            if earlier is None or (play.is_won and not earlier.won):
                return _save(game, player, earlier)
            if earlier.player != player:
                transaction.set_rollback(True)  # Leaves no player without a game behind.
    except IntegrityError:
        if not stored.exists():
            raise
    return stored.get()


def withdraw(play_id: str, player: Player) -> None:
    """Forgets that the player gave this game up. A review that they have opened stays."""
    with transaction.atomic():
        locked = Player.objects.select_for_update().filter(pk=player.pk).first()
        for loss in Result.objects.filter(play_id=play_id, player=locked, won=False, review=None):
            loss.delete()
            results_changed.send(Result, player=locked, variant=loss.variant)


def _replays(play: Play) -> bool:
    try:
        return deque(replay(play.rules, play.hand, play.line), maxlen=1)[0] == play.position
    except IllegalMoveError:
        return False


def _save(game: Game, player: Player, given_up: Result | None) -> Result:
    play, result = game.play, Result(play_id=UUID(game.play_id), player=player)
    # When it was played, not when it arrived: a win may wait in the browser for days.
    result.finished_at = datetime.fromtimestamp(game.touched_at / 1000, UTC)
    result.helped = play.helped or _has_seen_a_review(player, play, result.finished_at)
    if given_up:
        former = Player.objects.select_for_update().get(pk=given_up.player_id)
        given_up.delete()
        results_changed.send(Result, player=former, variant=play.variant)
    result.variant, result.hand, result.won = play.variant, play.hand, play.is_won
    result.moves, result.log = play.cursor, play.line
    result.elapsed_ms, result.score = play.elapsed_ms, play.score.total
    result.autoplay, result.splits = play.autoplay, game.splits
    result.begun_on = timezone.localdate(datetime.fromtimestamp(game.dealt_at / 1000, UTC))
    firsts = player.results.filter(variant=play.variant, hand=play.hand, is_first=True)
    overtaken = play.is_won and firsts.filter(finished_at__gt=result.finished_at).update(
        is_first=False
    )
    result.is_first = play.is_won and not firsts.exists()
    result.save()
    added = None if overtaken else result
    results_changed.send(Result, player=player, variant=play.variant, added=added)
    return result


def _has_seen_a_review(player: Player, play: Play, before: datetime) -> bool:
    """The `studied` cookie says the same, but only on the device that showed it."""
    losses = player.results.filter(variant=play.variant, hand=play.hand, won=False)
    return Review.objects.filter(result__in=losses, created_at__lt=before).exclude(line="").exists()


@receiver(guest_merging)
def take_over_results(guest: Player, player: Player, **kwargs: Any) -> None:
    variants = set(guest.results.values_list("variant", flat=True).distinct())
    later = _later_first_wins(guest, player)
    for start in range(0, len(later), _IDS_AT_ONCE):
        Result.objects.filter(pk__in=later[start : start + _IDS_AT_ONCE]).update(is_first=False)
    # In parts, so that no statement nears the database's time limit.
    part = Result.objects.filter(pk__in=guest.results.values("pk")[:_ROWS_AT_ONCE])
    while part.update(player=player) == _ROWS_AT_ONCE:
        pass
    for variant in variants:
        results_changed.send(Result, player=player, variant=variant)
        results_changed.send(Result, player=guest, variant=variant)


def _later_first_wins(guest: Player, player: Player) -> list[int]:
    """Of each hand that both have won, the first win that was not the earlier."""
    firsts = Result.objects.filter(player__in=[guest, player], is_first=True)
    seen, later = set(), []
    for pk, *hand in firsts.order_by("finished_at", "pk").values_list("pk", "variant", "hand"):
        if tuple(hand) in seen:
            later.append(pk)
        seen.add(tuple(hand))
    return later


def solved_hands(player: Player | None, variant: str, hands: Collection[int]) -> set[int]:
    if player is None:
        return set()
    wins = player.results.filter(is_first=True, variant=variant, hand__in=hands)
    return set(wins.values_list("hand", flat=True))
