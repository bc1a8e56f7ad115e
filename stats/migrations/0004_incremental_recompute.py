from typing import Any

from django.db import migrations, models

STALE = "INSERT INTO stats_staleplayer (player_id) SELECT"
REMOVED = "INSERT INTO stats_removedsample (variant, wins) SELECT"
ROWS = {"insert": ["NEW"], "update": ["OLD", "NEW"], "delete": ["OLD"]}
TRIGGERS = [
    *((f"stale_on_{event}", event, "games_result") for event in ROWS),
    ("keep_removed_sample", "delete", "stats_sample"),
]


def for_postgresql(name: str, event: str, table: str) -> list[str]:
    # Never relies on an earlier mark, which a run that has not seen this result may delete.
    # Ids conflict only in `loaddata`, which has loaded marks and not yet moved their sequence.
    body = "".join(
        f"{STALE} DISTINCT player_id FROM {row}_rows WHERE ranked ON CONFLICT DO NOTHING;"
        for row in ROWS[event]
    )
    if table == "stats_sample":
        body = f"{REMOVED} variant, wins FROM OLD_rows;"
    rows = " ".join(f"{row} TABLE AS {row}_rows" for row in ROWS[event])
    return [
        f"""CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN {body} RETURN NULL; END $$""",
        f"""CREATE TRIGGER {name} AFTER {event} ON {table}
            REFERENCING {rows} FOR EACH STATEMENT EXECUTE FUNCTION {name}()""",
    ]


def for_sqlite(name: str, event: str, table: str) -> list[str]:
    body = "".join(
        f"""{STALE} {row}.player_id WHERE {row}.ranked AND NOT EXISTS
            (SELECT 1 FROM stats_staleplayer WHERE player_id = {row}.player_id);"""
        for row in ROWS[event]
    )
    if table == "stats_sample":
        body = f"{REMOVED} OLD.variant, OLD.wins;"
    return [f"CREATE TRIGGER {name} AFTER {event} ON {table} BEGIN {body} END"]


def add_triggers(apps: Any, editor: Any) -> None:
    """A later migration that makes SQLite copy either table loses these, and must call this."""
    drop_triggers(apps, editor)
    write = for_postgresql if editor.connection.vendor == "postgresql" else for_sqlite
    for trigger in TRIGGERS:
        for statement in write(*trigger):
            editor.execute(statement)


def drop_triggers(apps: Any, editor: Any) -> None:
    for name, _event, table in TRIGGERS:
        where = f" ON {table}" if editor.connection.vendor == "postgresql" else ""
        editor.execute(f"DROP TRIGGER IF EXISTS {name}{where}")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_cache_table"),
        ("games", "0005_finished_index"),
        ("stats", "0003_daily_totals"),
    ]

    operations = [
        migrations.CreateModel(
            name="StalePlayer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player_id", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="recompute",
            name="rebuilt_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="tally",
            name="packed_times",
            field=models.BinaryField(null=True),
        ),
        migrations.CreateModel(
            name="RemovedSample",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("wins", models.TextField()),
            ],
        ),
        migrations.RunPython(add_triggers, drop_triggers),
    ]
