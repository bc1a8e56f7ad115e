from celery import shared_task

from games.records.absent_guests import forget_absent_guests
from stats import hand_figures
from stats.dashboard import counting, health
from stats.recomputing import catch_up


@shared_task
def recompute() -> None:
    catch_up()


@shared_task
def count_hands() -> None:
    hand_figures.count_hands()


@shared_task
def count_days() -> None:
    counting.count_changes()


@shared_task
def heartbeat(queue: str) -> None:
    """Beat sends one down each queue, which shows that a worker is taking from it."""
    health.note_heartbeat(queue)


@shared_task
def forget_guests() -> None:
    forget_absent_guests()
