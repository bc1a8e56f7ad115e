from importlib import import_module

from django.apps import AppConfig
from django.urls import register_converter

from games.converters import GameConverter, PlayConverter, TopicConverter, VariantConverter


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import_module("games.records.results")  # Connects its receiver.
        register_converter(VariantConverter, "variant")
        register_converter(PlayConverter, "play")
        register_converter(GameConverter, "game")
        register_converter(TopicConverter, "topic")
