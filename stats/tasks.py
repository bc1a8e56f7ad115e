from celery import shared_task

from stats.dashboard import counting, health
from stats.hand_figures import count_hands
from stats.recomputing import catch_up


@shared_task
def recompute() -> None:
    catch_up()
    count_hands()


@shared_task
def count_days() -> None:
    counting.count_changes()


@shared_task
def heartbeat(queue: str) -> None:
    """Beat sends one down each queue, which shows that a worker is taking from it."""
    health.note_heartbeat(queue)
