"""The form that the page's script sends, as docs/interface.md describes it."""

from secrets import token_hex

from django.core.signing import Signer

from games.engine.snapshots import snapshot_of
from games.state.tokens import now_ms

HOUR_MS = 3600 * 1000


def stamp_at(ms):
    return Signer(salt="games.stamp").sign(str(ms))


def change(play, kept=0, **fields):
    """A play that began an hour ago and took five minutes, with no server since two hours ago."""
    now = now_ms()
    return {
        "hand": play.hand,
        "stamp": stamp_at(now - 2 * HOUR_MS),
        "dealt_at": now - HOUR_MS,
        "at": now - HOUR_MS + 300_000,
        "ms": 300_000,
        "secret": token_hex(16),
        "kept": kept,
        "moves": play.log[3 * kept :],
        "cursor": play.cursor,
        "seen": snapshot_of(play.variant, play.hand, play.position),
        "autoplay": "on" if play.autoplay else "off",
        "splits": "",
    } | fields
