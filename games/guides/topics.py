"""The three pages that each game has."""

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.kinds import GAMES

TOPICS = {
    # Translators, on these: One of three tabs over a guide, which share a phone's width.
    "rules": _("Rules"),
    "strategy": _("Strategy"),
    "faq": _("Questions"),
}
_TITLES = {
    # Translators: A title, as in "FreeCell solitaire: rules". Use the words people search for.
    "rules": _("%(game)s: rules and how to play"),
    "strategy": _("%(game)s: strategy and tips for winning"),
    "faq": _("%(game)s: questions and answers"),
}


def topic_title(game: str, topic: str) -> str:
    return _TITLES[topic] % {"game": GAMES[game].full_name}


def topic_urls(game: str) -> dict[str, str]:
    return {topic: reverse("guide", args=[game, topic]) for topic in TOPICS}


def topic_template(game: str, topic: str) -> str:
    return f"guides/{game}/{topic}.html"
