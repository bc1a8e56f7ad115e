"""An attempt as signed text that the browser keeps. docs/formats.md has the layout."""

import secrets
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from django.core.signing import BadSignature, Signer

from games.engine.play import Play
from games.engine.snapshots import position_from, snapshot_of
from games.engine.variants import VARIANTS
from games.state.splits import with_split

VERSION = "1"
MAX_LENGTH = 40_000
LONGEST_THOUGHT_MS = 120_000
"""Without JavaScript nobody can tell thinking from being away, so a gap counts for this at most."""
_DEFAULTS = ("", "1", "", "")
"""For the last fields, which a token may lack: plan, autoplay, splits and hints."""


class BadTokenError(ValueError):
    pass


def time_of(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)


def now_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Attempt:
    """A play with its id and dates, which the site knows and the engine does not."""

    play: Play
    dealt_at: int
    touched_at: int
    play_id: str = ""
    """Given at the first move, not the deal: a cached page may start any number of plays."""
    splits: str = ""

    @classmethod
    def deal(cls, variant: str, hand: int) -> "Attempt":
        now = now_ms()
        return cls(Play.deal(variant, hand), now, now)

    def continued(self, play: Play, claimed_ms: int | None) -> "Attempt":
        """After some input. The browser's clock is believed up to the real time passed."""
        if self.play.is_won or play == self.play:
            return self
        now, elapsed = now_ms(), self.play.elapsed_ms
        if claimed_ms is None:
            gap = min(now - self.touched_at, LONGEST_THOUGHT_MS) if self.play.log else 0
            claimed_ms = elapsed + gap
        play_id = self.play_id or (secrets.token_hex(16) if play.log else "")
        if play.log:
            elapsed = max(elapsed, min(claimed_ms, now - self.dealt_at))
        splits, cleared = self.splits, play.rules.cleared(play.position)
        if cleared != play.rules.cleared(self.play.position):
            splits = with_split(splits, cleared, elapsed // 1000)
        return Attempt(replace(play, elapsed_ms=elapsed), self.dealt_at, now, play_id, splits)


def _signer() -> Signer:
    return Signer(salt="games.token")


def dump_token(attempt: Attempt) -> str:
    play = attempt.play
    snapshot = snapshot_of(play.variant, play.hand, play.position)
    return _signer().sign(
        f"{VERSION}.{play.variant}.{play.hand}.{attempt.play_id}.{attempt.dealt_at}.{attempt.touched_at}"
        f".{play.elapsed_ms}.{play.helped:d}.{play.cursor}.{snapshot}.{play.log}.{play.plan}"
        f".{play.autoplay:d}.{attempt.splits}.{play.hints}"
    )


def load_token(token: str) -> Attempt:
    if len(token) > MAX_LENGTH or not token.isascii():
        raise BadTokenError
    try:
        version, variant, *fields = _signer().unsign(token).split(".")
    except BadSignature:
        raise BadTokenError from None
    if version != VERSION or variant not in VARIANTS:
        raise BadTokenError
    hand, play_id, dealt_at, touched_at, elapsed_ms, helped, cursor, snapshot, log, *more = fields
    plan, autoplay, splits, hints = [*more, *_DEFAULTS[len(more) :]][: len(_DEFAULTS)]
    position = position_from(variant, int(hand), snapshot)
    play = Play(
        variant,
        int(hand),
        position,
        log,
        int(cursor),
        int(elapsed_ms),
        helped == "1",
        plan,
        autoplay=autoplay == "1",
        hints=hints,
    )
    return Attempt(play, int(dealt_at), int(touched_at), play_id, splits)
