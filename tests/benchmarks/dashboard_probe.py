"""Takes the measurements for `dashboard`, in a process of its own with DATABASE_URL set."""

import json
from datetime import timedelta
from uuid import uuid4

import django
from django.apps import apps
from django.db import connection
from django.utils import timezone
from django.utils.module_loading import import_string

from tests.benchmarks.records_probe import cost, timed, vacuum

OVER_A_YEAR = """
    UPDATE games_result SET finished_at = now() - interval '365 days'
        * (1 - id::float / (SELECT max(id) FROM games_result))
"""
WRONG_DAYS = """
    WITH games AS (
        SELECT player_id, won, (finished_at AT TIME ZONE 'Europe/Kyiv')::date AS day
        FROM games_result
    ), counted AS (
        SELECT day, count(DISTINCT player_id) AS players, count(*) AS games,
            count(DISTINCT player_id) FILTER (WHERE first < day) AS back,
            count(*) FILTER (WHERE won) AS wins
        FROM (SELECT *, min(day) OVER (PARTITION BY player_id) AS first FROM games) dated
        GROUP BY day
    )
    SELECT count(*) FROM (
        SELECT * FROM counted EXCEPT
        SELECT day, players, games, "returning", wins FROM stats_daytotal WHERE variant = ''
    ) wrong
"""


def play_again(count):
    results = apps.get_model("games.Result").objects
    games = list(results.filter(pk__in=range(1, 10 * count, 10)))
    for number, game in enumerate(games):
        game.pk, game.play_id, game.is_first = None, uuid4(), False
        game.finished_at = timezone.now() - timedelta(0 if number % 10 else number // 10 + 1)
    results.bulk_create(games)


def figures():
    count = import_string("stats.dashboard.counting.count_changes")

    def count_all():
        while not count():
            pass

    cursor = connection.cursor()
    cursor.execute(OVER_A_YEAR)
    vacuum()
    found = {"first": timed(count_all)}
    vacuum()
    count_all()  # Meets the newest results for the second time.
    found["idle"] = timed(count_all)
    play_again(100)
    found["new"] = timed(count_all)
    cursor.execute(WRONG_DAYS)
    (found["wrong"],) = cursor.fetchone()
    user = apps.get_model("accounts.User").objects.create_superuser("admin@example.invalid")
    day = timezone.localdate() - timedelta(200)
    pages = {"page": "", "year": "?days=365", "filter": f"games/result/?since={day}&until={day}"}
    return found | {name: cost(user, f"/admin/{url}", 15)[0] for name, url in pages.items()}


if __name__ == "__main__":
    django.setup()
    print(json.dumps(figures()))
