"""The ids of games that were carried on from a review.

Every attempt from one loss is dealt with the same id, so only one of them can be stored as a win.
"""

from dataclasses import replace
from uuid import UUID, uuid5

from accounts.models import Player
from games.engine.play import Play
from games.models import Result
from games.state.tokens import Attempt


def carried_id(loss: Result) -> UUID:
    """An attempt that was given up keeps its id, or each give-up would earn a new win."""
    for carried in _carried_ids(loss.player, loss.variant, loss.hand):
        if loss.play_id in (carried, uuid5(carried, loss.log)):
            return carried
    return uuid5(loss.play_id, "carried on")


def with_own_ending(attempt: Attempt, player: Player | None) -> Attempt:
    """An attempt that is given up gets an id from its moves, so that no other replaces it."""
    play = attempt.play
    if play.is_won or not player or not _is_carried(attempt.play_id, player, play):
        return attempt
    return replace(attempt, play_id=uuid5(UUID(attempt.play_id), play.line).hex)


def is_another_attempt(win: Result, play: Play) -> bool:
    """Whether the stored win is an earlier attempt's, so that this play earned nothing."""
    is_same = (win.log, win.elapsed_ms) == (play.line, play.elapsed_ms)
    is_practice = play.helped and win.log != play.line  # A moment of a won game has that game's id.
    return (
        win.won and not is_same and (is_practice or _is_carried(win.play_id.hex, win.player, play))
    )


def may_be_carried(play_id: str) -> bool:
    """This spares nearly every other game the queries."""
    return bool(play_id) and UUID(play_id).version == 5


def _is_carried(play_id: str, player: Player, play: Play) -> bool:
    if not may_be_carried(play_id):
        return False
    return UUID(play_id) in _carried_ids(player, play.variant, play.hand)


def _carried_ids(player: Player, variant: str, hand: int) -> set[UUID]:
    same_hand = player.results.filter(variant=variant, hand=hand)
    return {uuid5(one, "carried on") for one in same_hand.values_list("play_id", flat=True)}
