"""One person's account, games and circles, as JSON. Tallies and reviews follow from these."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Value

from accounts.models import Player, User
from games.models import Result
from games.records.races import race_name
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
    yield "\n], " + encode({"xp": xp, **_tail(player)}).removeprefix("{") + "\n"


def _head(user: User | None) -> dict[str, Any]:
    account = user and {
        "email": user.email,
        "joined": user.date_joined,
        "last_sign_in": user.last_login,
    }
    return {"version": 1, "account": account}


def _tail(player: Player | None) -> dict[str, Any]:
    """It names nobody else."""
    if player is None:
        return {"seen_solutions": [], "circles": [], "race_name": "", "races": []}
    circle = {"title": F("circle__title"), "variant": F("circle__variant")}
    return {
        "seen_solutions": list(player.seen_solutions.values("variant", "hand", "seen_at")),
        "circles": list(player.memberships.values("name", "joined_at", **circle)),
        "race_name": race_name(player.pk),
        "races": [
            *player.races_sent.values(play_id=F("challenge__play_id"), side=Value("sent")),
            *player.races_taken.values(play_id=F("result__play_id"), side=Value("taken")),
        ],
    }


def _results(player: Player | None) -> Iterator[dict[str, Any]]:
    results = player.results.all() if player else Result.objects.none()
    for row in results.order_by("finished_at", "pk").values(*_FIELDS).iterator(_ROWS_AT_ONCE):
        yield {**row, "xp": xp_for(row["score"], row["is_first"]) if row["won"] else 0}
