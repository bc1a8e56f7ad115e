from importlib import import_module

from django.db import migrations, models

# SQLite makes the results' table anew, which would lose its triggers.
earlier = import_module("games.migrations.0008_ranking_by_first_game")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_unrank_retries"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="review",
            name="cursor",
        ),
        migrations.RemoveField(
            model_name="review",
            name="line",
        ),
        migrations.RemoveField(
            model_name="review",
            name="remark",
        ),
        migrations.RunPython(earlier.drop_triggers, earlier.add_triggers),
        migrations.AddField(
            model_name="result",
            name="hints",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.RunPython(earlier.add_triggers, earlier.drop_triggers),
        migrations.AddField(
            model_name="review",
            name="findings",
            field=models.JSONField(default=dict, help_text="What it has found so far."),
        ),
        migrations.AddField(
            model_name="review",
            name="is_done",
            field=models.BooleanField(default=False),
        ),
    ]
