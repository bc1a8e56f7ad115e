"""Takes one measurement for `records`, in a process of its own with DATABASE_URL set."""

import json
import resource
import sys
import time
from datetime import timedelta
from importlib import import_module
from statistics import median

import django
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.module_loading import import_string

import freecell_site  # noqa: F401  Names the settings.


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def vacuum():
    """What autovacuum would have done on a site that grew to this size over time."""
    connection.cursor().execute("VACUUM ANALYZE")


def recompute():
    """The best of three, since a run at a tenth of the size is short enough to be noisy."""
    rebuild, times = import_string("stats.distributions.rebuild"), {}
    for _ in range(3):
        connection.cursor().execute("TRUNCATE stats_sample, stats_distribution")
        for state in ("cold", "warm"):
            vacuum()
            times[state] = min(timed(rebuild), times.get(state, float("inf")))
    vacuum()
    return times | {"megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def cost(user, address, repeats):
    client = Client(headers={"Host": "localhost"})
    client.force_login(user)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
    count = len(queries)
    return median(timed(lambda: client.get(address)) for _ in range(repeats)) * 1000, count


def circle():
    """Fifty members who have won every day for six weeks, on the hands that most others play."""
    people = import_module("tests.stats.people")
    today, model = timezone.localdate(), apps.get_model
    made = model("stats.Circle").objects.create(title="Club", variant="freecell")
    members = [made.members.create(player=people.a_guest(), name=str(n)) for n in range(49)]
    members.append(made.members.create(player=_timed_player(), name="Timed"))
    for hand in range(1, 43):
        day = today - timedelta(hand - 1)
        model("games.Day").objects.create(date=day, hand=hand)
        for member in members[:-1]:
            people.stored_win(member.player, 100 + member.pk * hand % 300, hand, begun_on=day)
    vacuum()


def _timed_player():
    return apps.get_model("accounts.Player").objects.filter(is_synthetic=True).latest("pk")


def pages():
    player = _timed_player()
    busiest = player.results.order_by("hand").first()
    # Only the latest win looks for new badges, and one at par looks furthest.
    player.results.filter(pk=busiest.pk).update(finished_at=timezone.now(), moves=1)
    return {
        "Win summary": cost(player.user, f"/uk/wins/{busiest.play_id.hex}/", 100),
        "Profile": cost(player.user, "/uk/profile/", 100),
        "A full circle": cost(
            player.user, f"/uk/circles/{player.memberships.get().circle.key}/", 30
        ),
    }


def admin():
    user = apps.get_model("accounts.User").objects.create_superuser("admin@example.invalid")
    lists = ["accounts/user/", "accounts/user/?q=abc", "accounts/player/?q=abc", "games/result/"]
    lists += [f"games/result/?{query}" for query in ("q=617", "q=abc", "won__exact=0", "p=100")]
    lists += [f"games/result/?under={seconds}" for seconds in (30, 300)]
    return {name: cost(user, f"/admin/{name}", 3) for name in [*lists, "stats/distribution/"]}


if __name__ == "__main__":
    django.setup()
    probes = {probe.__name__: probe for probe in (recompute, circle, pages, admin)}
    print(json.dumps(probes[sys.argv[1]]()))
