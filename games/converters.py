"""The parts of addresses that name a game, a variant, a guide's page or a play."""

from django.urls.converters import StringConverter

from games.engine.variants import VARIANTS
from games.guides.topics import TOPICS
from games.text.names import FAMILY_NAMES


class VariantConverter(StringConverter):
    regex = "|".join(sorted(VARIANTS, key=len, reverse=True))


class GameConverter(StringConverter):
    regex = "|".join(FAMILY_NAMES)


class TopicConverter(StringConverter):
    regex = "|".join(TOPICS)


class PlayConverter(StringConverter):
    regex = "[0-9a-f]{32}"
