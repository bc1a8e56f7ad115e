from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("freecell_site", "0001_articles_and_announcements"),
    ]

    operations = [
        migrations.CreateModel(
            name="KnownKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("fingerprint", models.CharField(max_length=64)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
