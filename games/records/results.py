"""Stores finished plays, once each, and keeps track of which game of a hand came first."""

from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Count, Q
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import guest_merging, locked_player
from freecell_site.lib.row_locks import locked_rows
from games.engine.play import Play, replay
from games.engine.rules import IllegalMoveError
from games.models import Result
from games.records.households import admit
from games.records.seen_solutions import Sightings, note_seen, sightings_of
from games.records.signals import results_changed
from games.state.tokens import Attempt, time_of

_IDS_AT_ONCE = 900
_ROWS_AT_ONCE = 10_000


class UnprovenError(ValueError):
    """The play has no moves, or they do not lead to its position."""


@dataclass(frozen=True)
class Sender:
    """What a request tells of a game, besides the game."""

    client: str = "127.0.0.1"
    seen: Sightings = field(default_factory=dict)


def record(attempt: Attempt, owner: User | UUID, sender: Sender | None = None) -> Result:
    """The play's result, which is someone else's if they sent it first."""
    play = attempt.play
    if not attempt.play_id or not _replays(play):
        raise UnprovenError
    stored = Result.objects.filter(play_id=attempt.play_id)
    try:
        with transaction.atomic():
            player = locked_player(owner)
            earlier = stored.first()
            if earlier is None or _replaces(attempt, player, earlier):
                return _save(attempt, player, earlier, sender or Sender())
            if earlier.player != player:
                transaction.set_rollback(True)  # Leaves no player without a game behind.
    except IntegrityError:
        if not stored.exists():
            raise
    return stored.get()


def _replaces(attempt: Attempt, player: Player, earlier: Result) -> bool:
    """A game that was given up can go on in another tab, and be won even after signing in."""
    play = attempt.play
    if earlier.won or play.is_won:
        return not earlier.won
    is_later = (play.elapsed_ms, _ended_at(attempt)) > (earlier.elapsed_ms, earlier.finished_at)
    return is_later and play.line != earlier.log and earlier.player == player


def _ended_at(attempt: Attempt) -> datetime:
    """When it was played, not when it arrived: a win may wait in the browser for days."""
    return time_of(attempt.touched_at)


def withdraw(attempt: Attempt, player: Player) -> None:
    """Forgets that the player gave this game up, unless they have played on and done so again."""
    with transaction.atomic():
        locked = locked_rows(Player.objects.filter(pk=player.pk))
        losses = Result.objects.filter(play_id=attempt.play_id, player__in=locked, won=False)
        if losses.filter(elapsed_ms__lte=attempt.play.elapsed_ms).delete()[0]:
            results_changed.send(Result, player=player, variant=attempt.play.variant)


def _replays(play: Play) -> bool:
    try:
        return deque(replay(play.rules, play.hand, play.line), maxlen=1)[0] == play.position
    except IllegalMoveError:
        return False


def _save(attempt: Attempt, player: Player, given_up: Result | None, sender: Sender) -> Result:
    play, result = attempt.play, Result(play_id=UUID(attempt.play_id), player=player)
    if given_up:
        for owner in locked_rows(Player.objects.filter(pk=given_up.player_id)):
            given_up.delete()
            results_changed.send(Result, player=owner, variant=given_up.variant)
    note_seen(player, sender.seen)
    hand, ended_at = {"variant": play.variant, "hand": play.hand}, _ended_at(attempt)
    same_hand = player.results.filter(**hand)
    result.variant, result.hand, result.won = play.variant, play.hand, play.is_won
    result.moves, result.log, result.hints = play.cursor, play.line, play.hints
    result.elapsed_ms, result.score = play.elapsed_ms, play.score.total
    result.autoplay, result.splits = play.autoplay, attempt.splits
    result.begun_on = timezone.localdate(time_of(attempt.dealt_at))
    result.finished_at = ended_at
    result.saw_solution = player.seen_solutions.filter(**hand, seen_at__lte=ended_at).exists()
    result.helped = play.helped or result.saw_solution
    result.is_surplus = not admit(sender.client, player, play)
    overtaken = 0
    if play.is_won:
        overtaken = same_hand.filter(is_first=True, finished_at__gt=ended_at).update(is_first=False)
        # With the time in WHERE, SQLite would walk the player's whole history.
        earlier = same_hand.aggregate(
            wins=Count("pk", filter=Q(won=True, finished_at__lte=ended_at)),
            losses=Count("pk", filter=Q(won=False, finished_at__lte=ended_at)),
        )
        result.is_first, result.is_retry = not earlier["wins"], bool(earlier["losses"])
    result.save()
    if not play.is_won:
        # Games arrive in any order. The mark stays if the loss is withdrawn: the hand was played.
        same_hand.filter(won=True, is_retry=False, finished_at__gte=ended_at).update(is_retry=True)
    added = None if overtaken else result
    results_changed.send(Result, player=player, variant=play.variant, added=added)
    return result


@receiver(guest_merging)
def take_over_results(guest: Player, player: Player, **kwargs: Any) -> None:
    variants = set(guest.results.values_list("variant", flat=True).distinct())
    note_seen(player, sightings_of(guest))
    guest.seen_solutions.all().delete()
    # In parts, so that no statement nears the database's time limit.
    for (name, value), ids in _marks_once_joined(guest, player).items():
        for start in range(0, len(ids), _IDS_AT_ONCE):
            Result.objects.filter(pk__in=ids[start : start + _IDS_AT_ONCE]).update(**{name: value})
    part = Result.objects.filter(pk__in=guest.results.values("pk")[:_ROWS_AT_ONCE])
    while part.update(player=player) == _ROWS_AT_ONCE:
        pass
    for variant in variants:
        results_changed.send(Result, player=player, variant=variant)
        results_changed.send(Result, player=guest, variant=variant)


def _marks_once_joined(guest: Player, player: Player) -> dict[tuple[str, bool], list[int]]:
    """The results that get each field's new value, from one pass over both records.

    A join would take minutes: PostgreSQL plans it for the few rows that the account had before.
    """
    marks, seen = defaultdict(list), sightings_of(player)
    won: set[tuple[str, int]] = set()
    lost: set[tuple[str, int]] = set()
    results = Result.objects.filter(player__in=[guest, player]).order_by("finished_at", "won", "pk")
    columns = "pk", "variant", "hand", "won", "is_first", "is_retry", "saw_solution", "finished_at"
    for one in results.values_list(*columns, named=True):
        hand = one.variant, one.hand
        if one.is_first and hand in won:
            marks["is_first", False].append(one.pk)
        if one.won and hand in lost and not one.is_retry:
            marks["is_retry", True].append(one.pk)
        if hand in seen and seen[hand] <= one.finished_at and not one.saw_solution:
            marks["saw_solution", True].append(one.pk)
            marks["helped", True].append(one.pk)
        if one.is_first or not one.won:
            (won if one.won else lost).add(hand)
    return marks


def solved_hands(player: Player | None, variant: str, hands: Collection[int]) -> set[int]:
    if player is None:
        return set()
    wins = player.results.filter(is_first=True, variant=variant, hand__in=hands)
    return set(wins.values_list("hand", flat=True))
