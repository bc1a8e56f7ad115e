"""Stores finished plays, once each, and keeps track of which game of a hand came first."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import Signal, receiver
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import guest_merging, locked_player
from freecell_site.lib.row_locks import locked_rows
from games.engine.play import Play, replay
from games.engine.rules import IllegalMoveError
from games.models import Result
from games.records.households import admit
from games.records.seen_solutions import Sightings, mark_games_after_solutions, note_seen
from games.state.tokens import Attempt, time_of

results_changed = Signal()
"""Sent with a locked `player` and a `variant`, inside the transaction that changed the results.

Where one result was `added` and no other changed, that comes too.
"""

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
        for loss in losses.filter(elapsed_ms__lte=attempt.play.elapsed_ms):
            _forget(loss)


def _forget(loss: Result) -> None:
    for player in locked_rows(Player.objects.filter(pk=loss.player_id)):
        loss.delete()
        results_changed.send(Result, player=player, variant=loss.variant)


def _replays(play: Play) -> bool:
    try:
        return deque(replay(play.rules, play.hand, play.line), maxlen=1)[0] == play.position
    except IllegalMoveError:
        return False


def _save(attempt: Attempt, player: Player, given_up: Result | None, sender: Sender) -> Result:
    play, result = attempt.play, Result(play_id=UUID(attempt.play_id), player=player)
    if given_up:
        _forget(given_up)
    note_seen(player, sender.seen)
    hand, ended_at = {"variant": play.variant, "hand": play.hand}, _ended_at(attempt)
    same_hand = player.results.filter(**hand)
    result.variant, result.hand, result.won = play.variant, play.hand, play.is_won
    result.moves, result.log = play.cursor, play.line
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
        earlier = same_hand.filter(finished_at__lte=ended_at).values_list("won", flat=True)
        endings = set(earlier.distinct())
        result.is_first, result.is_retry = True not in endings, False in endings
    result.save()
    if not play.is_won:
        _mark_retries(same_hand)
    added = None if overtaken else result
    results_changed.send(Result, player=player, variant=play.variant, added=added)
    return result


def _mark_retries(results: QuerySet[Result]) -> None:
    """Games arrive in any order. The mark stays if the loss is withdrawn: the hand was played."""
    same = {name: OuterRef(name) for name in ("player", "variant", "hand")}
    losses = Result.objects.filter(**same, won=False, finished_at__lte=OuterRef("finished_at"))
    results.filter(Exists(losses), won=True, is_retry=False).update(is_retry=True)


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
    _mark_retries(player.results.filter(hand__in=player.results.filter(won=False).values("hand")))
    mark_games_after_solutions(player)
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
