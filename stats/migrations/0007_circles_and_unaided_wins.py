import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models
import stats.circles.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_refused_addresses"),
        ("stats", "0006_name_the_variants_of_tallies"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="tally",
            name="recent_seconds",
        ),
        migrations.AddField(
            model_name="tally",
            name="best_unaided_streak",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="tally",
            name="unaided_streak",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="tally",
            name="unaided_wins",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="Circle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=stats.circles.models.new_key, max_length=24, unique=True
                    ),
                ),
                (
                    "invitation",
                    models.CharField(
                        default=stats.circles.models.new_key, max_length=24, unique=True
                    ),
                ),
                ("title", models.CharField(max_length=40)),
                ("variant", models.CharField(choices=games.models.variant_choices, max_length=20)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "removed",
                    models.ManyToManyField(related_name="removed_from", to="accounts.player"),
                ),
            ],
            options={
                "default_permissions": ["view", "change", "delete"],
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=24)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "circle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="stats.circle",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="accounts.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("player", "circle"), name="one_membership")
                ],
            },
        ),
    ]
