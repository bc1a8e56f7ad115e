from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_cache_table"),
        ("games", "0005_finished_index"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("won", False)),
                fields=["player", "variant", "hand"],
                name="result_given_up",
            ),
        ),
    ]
