from importlib import import_module

from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        for name in ("tallies", "recomputing", "dashboard.counting", "circles.membership"):
            import_module(f"stats.{name}")  # Connects its receivers.
