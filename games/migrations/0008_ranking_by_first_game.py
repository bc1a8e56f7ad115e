from importlib import import_module
from typing import Any

import django.db.models.deletion
import django.db.models.expressions
from django.db import migrations, models

# They name the column `ranked`, and SQLite loses them when it copies the table.
TRIGGERS = ("0004_incremental_recompute", "0005_hand_figures")


def drop_triggers(apps: Any, editor: Any) -> None:
    for name in TRIGGERS:
        import_module(f"stats.migrations.{name}").drop_triggers(apps, editor)


def add_triggers(apps: Any, editor: Any) -> None:
    for name in TRIGGERS:
        import_module(f"stats.migrations.{name}").add_triggers(apps, editor)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_guest_renewals"),
        ("games", "0007_days_of_every_variant"),
        ("stats", "0006_name_the_variants_of_tallies"),
    ]

    operations = [
        migrations.RunPython(drop_triggers, add_triggers),
        migrations.RemoveIndex(model_name="result", name="result_ranked"),
        migrations.RemoveField(model_name="result", name="ranked"),
        migrations.AddField(
            model_name="result",
            name="is_retry",
            field=models.BooleanField(
                db_default=False, default=False, verbose_name="won after giving it up"
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="is_surplus",
            field=models.BooleanField(
                db_default=False,
                default=False,
                verbose_name="from more people than one household has",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="saw_solution",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Such a game is helped too."
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="ranked",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.ExpressionWrapper(
                    models.Q(
                        (
                            "elapsed_ms__gte",
                            django.db.models.expressions.CombinedExpression(
                                models.F("moves"), "*", models.Value(250)
                            ),
                        ),
                        ("helped", False),
                        ("is_first", True),
                        ("is_retry", False),
                        ("is_surplus", False),
                        ("struck", False),
                    ),
                    models.BooleanField(),
                ),
                output_field=models.BooleanField(),
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("ranked", True)),
                fields=["player", "variant", "hand", "elapsed_ms"],
                name="result_ranked",
            ),
        ),
        migrations.RunPython(add_triggers, drop_triggers),
        migrations.CreateModel(
            name="Household",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("key", models.CharField(max_length=16)),
                ("games", models.PositiveIntegerField(default=0)),
                ("moves", models.PositiveIntegerField(default=0)),
                (
                    "busy_until",
                    models.FloatField(
                        default=0, help_text="When its burst is whole again, in Unix time."
                    ),
                ),
                (
                    "people",
                    models.JSONField(
                        default=dict, help_text="By variant, those whose games have weight."
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("day", "key"), name="one_household")
                ],
            },
        ),
        migrations.CreateModel(
            name="SeenSolution",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("hand", models.PositiveIntegerField()),
                ("seen_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seen_solutions",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "variant", "hand"), name="one_sighting"
                    )
                ],
            },
        ),
    ]
