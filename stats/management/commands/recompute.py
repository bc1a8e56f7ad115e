from typing import Any

from django.core.management.base import BaseCommand, CommandError

from stats.distributions import rebuild
from stats.hand_figures import count_hands
from stats.models import Distribution


class Command(BaseCommand):
    help = "Rebuild the time distributions now, and count changed hands' figures, without Celery."

    def handle(self, *args: Any, **options: Any) -> None:
        if not rebuild():
            raise CommandError("Another recompute is under way")
        while not count_hands():
            pass
        self.stdout.write(f"Distributions: {Distribution.objects.count()}")
