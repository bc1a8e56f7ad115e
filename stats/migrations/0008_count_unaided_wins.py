from itertools import groupby, islice
from typing import Any

from django.db import migrations
from django.db.models import F

UPDATE = """
    UPDATE stats_tally SET unaided_wins = %s, unaided_streak = %s, best_unaided_streak = %s
    WHERE player_id = %s AND variant = %s
"""


def count(apps: Any, schema_editor: Any) -> None:
    """Only those who have ever won with help need their games read."""
    apps.get_model("stats", "Tally").objects.update(
        unaided_wins=F("wins"), unaided_streak=F("streak"), best_unaided_streak=F("best_streak")
    )
    results = apps.get_model("games", "Result").objects
    helped = results.filter(won=True, helped=True).values("player")
    games = results.filter(player__in=helped).order_by("player", "variant", "finished_at", "pk")
    rows = games.values_list("player", "variant", "won", "helped").iterator(5000)
    tallies = ((*_unaided(own), *whose) for whose, own in groupby(rows, lambda row: row[:2]))
    with schema_editor.connection.cursor() as cursor:
        while batch := list(islice(tallies, 1000)):
            cursor.executemany(UPDATE, batch)


def _unaided(rows: Any) -> tuple[int, int, int]:
    wins = streak = best = 0
    for _, _, won, helped in rows:
        streak = streak + 1 if won and not helped else 0
        wins, best = wins + bool(streak), max(best, streak)
    return wins, streak, best


class Migration(migrations.Migration):
    dependencies = [("stats", "0007_circles_and_unaided_wins"), ("games", "0011_races")]

    operations = [migrations.RunPython(count, migrations.RunPython.noop)]
