from django.db import migrations, models

import games.models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0005_hand_figures"),
    ]

    operations = [
        migrations.AlterField(
            model_name="tally",
            name="variant",
            field=models.CharField(choices=games.models.variant_choices, max_length=20),
        ),
    ]
