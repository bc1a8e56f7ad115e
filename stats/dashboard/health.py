"""Whether the background work gets done. It is read live, since a stopped job reports nothing."""

from dataclasses import dataclass
from datetime import datetime, timedelta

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
    last_run: datetime | None
    interval: int
    note: str = ""
    is_down: bool = False

    @property
    def state(self) -> str:
        if self.is_down:
            return "down"
        if is_late(self.last_run, self.interval):
            return "late"
        return "ok" if self.last_run else "waiting"


def note_heartbeat(queue: str) -> None:
    cache.set(f"heartbeat:{queue}", timezone.now(), timeout=None)


def checks() -> list[Check]:
    recompute = Recompute.objects.first() or Recompute()
    counting = Counting.objects.first() or Counting()
    took = "" if recompute.seconds_taken is None else f"Took {recompute.seconds_taken:.1f} s"
    catching_up = "Still counting past games" if counting.settled_id > counting.newest_id else ""
    lengths = queue_lengths(current_app, list(settings.CELERY_TASK_QUEUES))
    queues = [
        Check(
            QUEUE_NAMES.get(queue, queue),
            cache.get(f"heartbeat:{queue}"),
            settings.DASHBOARD_SECONDS,
            f"Tasks waiting: {lengths[queue]}" if lengths else "The broker cannot be reached",
            is_down=not lengths,
        )
        for queue in settings.CELERY_TASK_QUEUES
    ]
    return [
        Check("Recompute of percentiles", recompute.finished_at, settings.RECOMPUTE_SECONDS, took),
        Check(
            "Figures on this page", counting.finished_at, settings.DASHBOARD_SECONDS, catching_up
        ),
        *queues,
        *_mail_refusal(),
    ]


def _mail_refusal() -> list[Check]:
    if not (refusal := mail_server.refusal()):
        return []
    note = (
        f"The mail server has refused the site ({refusal.cause}), so nobody can sign in. "
        "Check EMAIL_URL and DEFAULT_FROM_EMAIL"
    )
    return [Check("Sign-in email", last_run=None, interval=0, note=note, is_down=True)]
