"""The time, signed. A hand dealt with no server cannot be older than its browser's last stamp."""

from django.core.signing import BadSignature, Signer

from games.state.tokens import now_ms

UNSTAMPED_MS = 24 * 3600 * 1000
"""How far back a hand is believed when its stamp is missing, or is from a key that was dropped."""


def _signer() -> Signer:
    return Signer(salt="games.stamp")


def new_stamp() -> str:
    return _signer().sign(str(now_ms()))


def earliest_deal(stamp: str, played_ms: int) -> int:
    try:
        return int(_signer().unsign(stamp))
    except BadSignature:
        # Older games then all end a day before they arrive, which keeps them in order.
        return now_ms() - UNSTAMPED_MS - min(played_ms, UNSTAMPED_MS)
