"""Celery inside the web process, on its in-memory broker, for a machine with no Redis."""

from threading import Thread

from celery.beat import Scheduler, Service
from celery.worker import WorkController
from django.conf import settings

from freecell_site.celery import app, new_app


def start_worker_and_beat() -> None:
    for queue in settings.CELERY_TASK_QUEUES:
        _start_worker(queue)
    # Nothing worth keeping is in a schedule of short intervals, and a file would need a lock.
    beat = Service(app, scheduler_cls=Scheduler)
    Thread(target=beat.start, name="beat", daemon=True).start()


def _start_worker(queue: str) -> None:
    """Each has an app of its own, because the choice of queues is kept on the app."""
    worker = WorkController(
        app=new_app(),
        queues=[queue],
        pool_cls="solo",
        # Without an event loop, a task is acknowledged only between polls of up to two seconds.
        prefetch_multiplier=0,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    Thread(target=worker.start, name=queue, daemon=True).start()
