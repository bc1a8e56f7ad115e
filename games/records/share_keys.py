"""The keys in shared addresses. docs/formats.md has the layout.

A key comes from the game's random play id alone. So it needs no row of its own, outlives a change
of the secret key, and ends when the game is deleted.
"""

import hmac
import re
from typing import Literal
from uuid import UUID

from games.models import Result

Purpose = Literal["race", "replay"]
_SHOWN = 12
"""Digits of the play id that find the game. The other twenty stay secret, and sign the key."""


def link_key(result: Result, purpose: Purpose) -> str:
    """A race's key does not lead to the replay, which would give the solution away."""
    play_id = UUID(str(result.play_id))
    return play_id.hex[:_SHOWN] + hmac.digest(play_id.bytes, purpose.encode(), "sha256").hex()[:20]


def linked_result(key: str, purpose: Purpose) -> Result | None:
    if not re.fullmatch("[0-9a-f]{32}", key):  # A short one would match much of the table.
        return None
    bounds = [UUID(key[:_SHOWN].ljust(32, digit)) for digit in "0f"]
    candidates = Result.objects.filter(play_id__range=bounds)
    matches = (
        one
        for one in candidates
        if hmac.compare_digest(link_key(one, purpose).encode(), key.encode())
    )
    return next(matches, None)


def rival_behind(key: str) -> Result | None:
    result = linked_result(key, "race")
    return result if result and result.won else None
