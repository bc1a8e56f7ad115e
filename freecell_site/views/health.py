"""For a supervisor, whether the process lives; for a monitor, whether all that it needs does."""

from shutil import disk_usage

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.sign_in import mail_server
from freecell_site.celery import app
from freecell_site.lib.task_queue import is_broker_up
from freecell_site.lib.writing import can_write
from stats.dashboard.health import is_late
from stats.models import Recompute

LEAST_FREE_BYTES = 10_000_000


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    try:
        last_run = Recompute.objects.values_list("finished_at", flat=True).first()
        database = "ok" if can_write() else "unwritable"
        recompute = "stale" if is_late(last_run, settings.RECOMPUTE_SECONDS) else "ok"
        mail = "refused" if mail_server.refusal() else "down" if mail_server.is_away() else "ok"
    except DatabaseError:
        last_run, database, recompute, mail = None, "down", "unknown", "unknown"
    parts = {
        "database": database,
        "broker": "ok" if is_broker_up(app) else "down",
        "recompute": recompute,
        "disk": "ok" if disk_usage(settings.DATA_DIR).free >= LEAST_FREE_BYTES else "full",
        "mail": mail,
    }
    age = int((timezone.now() - last_run).total_seconds()) if last_run else None
    status = 200 if set(parts.values()) == {"ok"} else 503
    return JsonResponse({**parts, "recompute_age_seconds": age}, status=status)
