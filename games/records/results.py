"""Stores finished plays, once each, and keeps track of which win of a hand came first."""

from collections import deque
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import Signal, receiver
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import guest_merging, locked_player
from games.engine.play import Play, replay
from games.engine.rules import IllegalMoveError
from games.models import Result, Review
from games.state.tokens import Game

results_changed = Signal()
"""Sent with a locked `player` and a `variant`, inside the transaction that changed the results."""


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
                _save(game, player, earlier)
            elif earlier.player != player:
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


def _save(game: Game, player: Player, given_up: Result | None) -> None:
    play, result = game.play, Result(play_id=game.play_id, player=player)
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
    result.save()
    _settle_first_wins(player.results.filter(variant=play.variant, hand=play.hand))
    results_changed.send(Result, player=player, variant=play.variant)


def _has_seen_a_review(player: Player, play: Play, before: datetime) -> bool:
    """The `studied` cookie says the same, but only on the device that showed it."""
    losses = player.results.filter(variant=play.variant, hand=play.hand, won=False)
    return Review.objects.filter(result__in=losses, created_at__lt=before).exclude(line="").exists()


def _settle_first_wins(results: QuerySet[Result]) -> None:
    """Marks the earliest win of each hand. `results` holds all of one person's on those hands."""
    wins = results.filter(won=True)
    earlier = wins.filter(
        Q(finished_at__lt=OuterRef("finished_at"))
        | Q(finished_at=OuterRef("finished_at"), pk__lt=OuterRef("pk")),
        variant=OuterRef("variant"),
        hand=OuterRef("hand"),
    )
    wins.filter(Exists(earlier), is_first=True).update(is_first=False)
    wins.filter(~Exists(earlier), is_first=False).update(is_first=True)


@receiver(guest_merging)
def take_over_results(guest: Player, player: Player, **kwargs: Any) -> None:
    variants = set(guest.results.values_list("variant", flat=True))
    hands = list(guest.results.filter(is_first=True).values_list("hand", flat=True))
    guest.results.update(player=player, is_first=False)
    _settle_first_wins(player.results.filter(hand__in=hands))
    for variant in variants:
        results_changed.send(Result, player=player, variant=variant)
        results_changed.send(Result, player=guest, variant=variant)


def solved_hands(player: Player | None, variant: str, hands: Collection[int]) -> set[int]:
    if player is None:
        return set()
    wins = player.results.filter(is_first=True, variant=variant, hand__in=hands)
    return set(wins.values_list("hand", flat=True))
