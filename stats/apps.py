from importlib import import_module

from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        for name in ("stats.tallies", "stats.recomputing", "stats.dashboard.counting"):
            import_module(name)  # Connects its receiver.
