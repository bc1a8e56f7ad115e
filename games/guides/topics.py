"""The three pages that each game has, and what a search engine shows of them."""

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.text.names import FULL_FAMILY_NAMES

TOPICS = {
    # Translators: This and the next two are tabs over a guide, and share a phone's width.
    "rules": _("Rules"),
    "strategy": _("Strategy"),
    "faq": _("Questions"),
}
_TITLES = {
    # Translators: A title, as in "Klondike solitaire: rules". Use the words people search for.
    "rules": _("%(game)s: rules and how to play"),
    "strategy": _("%(game)s: strategy and tips for winning"),
    "faq": _("%(game)s: questions and answers"),
}
DESCRIPTIONS = {
    # Translators: Search engines show this and the next eight under a title.
    ("freecell", "rules"): _(
        "The rules of FreeCell with pictures: how to build the columns, use the free cells and "
        "count how many cards can move at once. With a lesson for beginners."
    ),
    ("freecell", "strategy"): _(
        "How to win FreeCell more often: dig out the Aces, keep the cells empty and clear a "
        "column. Plain advice, with hands to practise on."
    ),
    ("freecell", "faq"): _(
        "Can every FreeCell hand be won? Do the numbers match Windows? Short answers about the "
        "game, its points and hints, and playing without the internet."
    ),
    ("klondike", "rules"): _(
        "The rules of Klondike solitaire with pictures: the deal, the columns, the stock, and "
        "turning one card or three. With a lesson for beginners."
    ),
    ("klondike", "strategy"): _(
        "How to win Klondike solitaire more often: which cards to uncover first, when to empty a "
        "column, and what to take from the stock."
    ),
    ("klondike", "faq"): _(
        "Can every hand of Klondike solitaire be won? Do the hidden cards change? Short answers "
        "about the game, its points and hints, and saved games."
    ),
    ("spider", "rules"): _(
        "The rules of Spider solitaire with 1, 2 or 4 suits, with pictures: how to build and move "
        "runs, and when to deal. With a lesson for beginners."
    ),
    ("spider", "strategy"): _(
        "How to win Spider solitaire with 2 or 4 suits: build in suit, work towards an empty "
        "column, and tidy up before you deal."
    ),
    ("spider", "faq"): _(
        "Why will the stock not deal in Spider solitaire? Can every hand be won? Short answers "
        "about the game, its points and hints, and saved games."
    ),
}


def topic_title(game: str, topic: str) -> str:
    return _TITLES[topic] % {"game": FULL_FAMILY_NAMES[game]}


def topic_urls(game: str) -> dict[str, str]:
    return {topic: reverse("guide", args=[game, topic]) for topic in TOPICS}


def topic_template(game: str, topic: str) -> str:
    return f"guides/{game}/{topic}.html"
