"""Whether the background work gets done. It is read live, since a stopped job reports nothing."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from celery import current_app
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from accounts.sign_in import mail_server
from freecell_site.lib.task_queue import queue_lengths
from stats.models import Counting, Recompute

STARTED = timezone.now()
"""What has never run is given the usual time from here."""
MISSED_RUNS = 5
QUEUE_NAMES = {"celery": "Queue for mail and figures", "solver": "Queue for the solver"}


def is_late(last_run: datetime | None, interval: int) -> bool:
    allowed = timedelta(seconds=max(MISSED_RUNS * interval, 60))
    return timezone.now() - (last_run or STARTED) > allowed


@dataclass(frozen=True)
class Check:
    name: str
    state: Literal["ok", "waiting", "late", "failed", "down"]
    last_run: datetime | None
    note: str

    @property
    def is_trouble(self) -> bool:
        return self.state not in ("ok", "waiting")


def _job(name: str, last_run: datetime | None, interval: int, note: str) -> Check:
    if is_late(last_run, interval):
        return Check(name, "late", last_run, note)
    return Check(name, "ok" if last_run else "waiting", last_run, note)


def note_heartbeat(queue: str) -> None:
    cache.set(f"heartbeat:{queue}", timezone.now(), timeout=None)


def checks() -> list[Check]:
    recompute = Recompute.objects.first() or Recompute()
    counting = Counting.objects.first() or Counting()
    took = "" if recompute.seconds_taken is None else f"Took {recompute.seconds_taken:.1f} s"
    catching_up = "Still counting past games" if counting.settled_id > counting.newest_id else ""
    lengths = queue_lengths(current_app, list(settings.CELERY_TASK_QUEUES))
    return [
        _job("Recompute of percentiles", recompute.finished_at, settings.RECOMPUTE_SECONDS, took),
        _job("Figures on this page", counting.finished_at, settings.DASHBOARD_SECONDS, catching_up),
        *(_queue(queue, lengths) for queue in settings.CELERY_TASK_QUEUES),
        *_mail_trouble(),
    ]


def _queue(queue: str, lengths: dict[str, int] | None) -> Check:
    name, last_run = QUEUE_NAMES.get(queue, queue), cache.get(f"heartbeat:{queue}")
    if not lengths:
        return Check(name, "down", last_run, "Redis cannot be reached")
    return _job(name, last_run, settings.DASHBOARD_SECONDS, f"Tasks waiting: {lengths[queue]}")


def _mail_trouble() -> list[Check]:
    if refusal := mail_server.refusal():
        fault = f"has refused the site ({refusal.cause})"
        suspects = "EMAIL_URL and DEFAULT_FROM_EMAIL"
    elif mail_server.is_away():
        fault, suspects = "does not answer", "EMAIL_URL if that lasts"
    else:
        return []
    note = f"The mail server {fault}, so nobody can sign in. Check {suspects}"
    return [Check("Sign-in email", "down", None, note)]
