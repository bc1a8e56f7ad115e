import os
from threading import current_thread, main_thread
from typing import Any

from celery import Celery
from celery.signals import beat_init, celeryd_init
from django.core.exceptions import ImproperlyConfigured

from freecell_site.runtime.checks import require_broker
from freecell_site.runtime.locks import mark_running

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")


def new_app() -> Celery:
    made = Celery("freecell_site", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = new_app()
app.set_default()  # Request threads would otherwise each get a blank app.


@celeryd_init.connect
@beat_init.connect
def refuse_bad_settings(**kwargs: Any) -> None:
    """Celery logs an exception from a signal and carries on, so this exits."""
    if current_thread() is main_thread():  # The embedded beat has a thread of its own.
        try:
            require_broker()
        except ImproperlyConfigured as error:
            raise SystemExit(f"Bad setting: {error}") from None


@celeryd_init.connect
def keep_restores_out(**kwargs: Any) -> None:
    mark_running()
