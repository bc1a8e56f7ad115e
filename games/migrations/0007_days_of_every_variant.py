from typing import Any

from django.db import migrations, models

import games.models


def follow_the_history(apps: Any, editor: Any) -> None:
    """The admin's log names a row by its key, which was the date."""
    log = apps.get_model("admin", "LogEntry").objects.filter(
        content_type__app_label="games", content_type__model="day"
    )
    logged = set(log.values_list("object_id", flat=True))
    for day in apps.get_model("games", "Day").objects.all():
        if str(day.date) in logged:
            log.filter(object_id=str(day.date)).update(object_id=str(day.pk))


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("games", "0006_profile_indexes"),
    ]

    operations = [
        # PostgreSQL must lose the old primary key before it gets the new one.
        migrations.AlterField("day", "date", models.DateField()),
        migrations.AddField(
            "day",
            "id",
            models.BigAutoField(
                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
            ),
        ),
        migrations.AlterField("day", "hand", models.PositiveIntegerField()),
        # The default is the database's too, for the release before, which names no variant.
        migrations.AddField(
            "day",
            "variant",
            models.CharField(
                choices=games.models.variant_choices,
                db_default="freecell",
                default="freecell",
                max_length=20,
            ),
        ),
        migrations.AddConstraint(
            "day", models.UniqueConstraint(fields=("date", "variant"), name="one_hand_a_day")
        ),
        migrations.AddConstraint(
            "day", models.UniqueConstraint(fields=("variant", "hand"), name="one_day_a_hand")
        ),
        migrations.RunPython(follow_the_history),
    ]
