from typing import Any

from django.db import migrations, models

MARK = "INSERT INTO stats_stalehand (variant, hand) SELECT"
ROWS = {"insert": "NEW", "update": "NEW", "delete": "OLD"}
"""A result never changes its hand."""


def add_triggers(apps: Any, editor: Any) -> None:
    """A later migration that makes SQLite copy the results loses these, and must call this."""
    drop_triggers(apps, editor)
    for event, row in ROWS.items():
        name = f"stale_hand_on_{event}"
        trigger = f"CREATE TRIGGER {name} AFTER {event} ON games_result"
        if editor.connection.vendor == "postgresql":
            # Ids conflict only in `loaddata`, which brings the figures and their marks along.
            editor.execute(
                f"""CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN {MARK} DISTINCT variant, hand FROM changed ON CONFLICT DO NOTHING;
                RETURN NULL; END $$"""
            )
            editor.execute(
                f"""{trigger} REFERENCING {row} TABLE AS changed
                FOR EACH STATEMENT EXECUTE FUNCTION {name}()"""
            )
        else:
            editor.execute(f"{trigger} BEGIN {MARK} {row}.variant, {row}.hand; END")


def drop_triggers(apps: Any, editor: Any) -> None:
    where = " ON games_result" if editor.connection.vendor == "postgresql" else ""
    for event in ROWS:
        editor.execute(f"DROP TRIGGER IF EXISTS stale_hand_on_{event}{where}")


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0004_incremental_recompute"),
    ]

    operations = [
        migrations.CreateModel(
            name="StaleHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("hand", models.PositiveIntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="HandFigures",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("hand", models.PositiveIntegerField()),
                ("players", models.PositiveIntegerField()),
                ("winners", models.PositiveIntegerField()),
                (
                    "usual_seconds",
                    models.PositiveIntegerField(help_text="Of the ranked wins.", null=True),
                ),
                ("fewest_moves", models.PositiveIntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("hand", "variant"), name="one_hand_figures")
                ],
            },
        ),
        migrations.RunPython(add_triggers, drop_triggers),
        migrations.RunSQL(
            f"{MARK} DISTINCT variant, hand FROM games_result", migrations.RunSQL.noop
        ),
    ]
