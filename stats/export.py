"""One person's account and games, as JSON. Tallies and reviews are only worked out from these."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from accounts.models import Player, User
from games.models import Result
from stats.xp import xp_for

_ROWS_AT_ONCE = 500
_FIELDS = (
    *("play_id", "variant", "hand", "won", "finished_at", "elapsed_ms"),
    *("moves", "score", "helped", "is_first", "ranked", "struck", "log"),
    *("autoplay", "splits", "hints", "begun_on", "is_retry", "saw_solution", "is_surplus"),
)


def personal_data_text(user: User | None, player: Player | None) -> Iterator[str]:
    """A result to a line, never held whole."""
    encode, xp, separator = DjangoJSONEncoder().encode, 0, ""
    yield encode(_head(user)).removesuffix("}") + ', "results": ['
    results = _results(player)
    while batch := list(islice(results, _ROWS_AT_ONCE)):
        yield separator + "\n" + ",\n".join(map(encode, batch))
        xp, separator = xp + sum(result["xp"] for result in batch), ","
    seen = player.seen_solutions.values("variant", "hand", "seen_at") if player else ()
    yield f'\n], "xp": {xp}, "seen_solutions": {encode(list(seen))}}}\n'


def _head(user: User | None) -> dict[str, Any]:
    account = user and {
        "email": user.email,
        "joined": user.date_joined,
        "last_sign_in": user.last_login,
    }
    return {"version": 1, "account": account}


def _results(player: Player | None) -> Iterator[dict[str, Any]]:
    results = player.results.all() if player else Result.objects.none()
    for row in results.order_by("finished_at", "pk").values(*_FIELDS).iterator(_ROWS_AT_ONCE):
        yield {**row, "xp": xp_for(row["score"], row["is_first"]) if row["won"] else 0}
