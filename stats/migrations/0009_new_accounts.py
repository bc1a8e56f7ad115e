from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("stats", "0008_count_unaided_wins"),
    ]

    operations = [
        migrations.CreateModel(
            name="NewAccount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
