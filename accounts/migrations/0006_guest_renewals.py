from datetime import timedelta
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations, models
from django.utils import timezone


def shorten_unfinished_sign_ins(apps: Any, schema_editor: Any) -> None:
    sessions = apps.get_model("sessions", "Session").objects.using(schema_editor.connection.alias)
    for key, text in list(sessions.values_list("pk", "session_data")):
        data = SessionStore().decode(text)
        if "sign_ins" in data and "_auth_user_id" not in data:
            sessions.filter(pk=key).update(expire_date=timezone.now() + timedelta(hours=1))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_wrong_codes_and_moved_guests"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="renewed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.RunPython(shorten_unfinished_sign_ins, migrations.RunPython.noop),
    ]
