from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("stats", "0009_new_accounts")]

    operations = [
        migrations.AddField(
            model_name="tally", name="has_new_best_streak", field=models.BooleanField(default=False)
        ),
    ]
