from importlib import import_module

from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        import_module("stats.tallies")  # Connects its receiver.
        import_module("stats.dashboard.counting")  # Likewise.
