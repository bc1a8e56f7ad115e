"""The parts of URLs that name a game, a variant, a guide's page or a play."""

from django.urls.converters import StringConverter

from games.engine.variants import VARIANTS
from games.guides.topics import TOPICS
from games.kinds import GAMES


class VariantConverter(StringConverter):
    regex = "|".join(sorted(VARIANTS, key=len, reverse=True))


class GameConverter(StringConverter):
    regex = "|".join(GAMES)


class TopicConverter(StringConverter):
    regex = "|".join(TOPICS)


class PlayConverter(StringConverter):
    regex = "[0-9a-f]{32}"
