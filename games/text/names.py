"""The names of levels, cards and pages, in the visitor's language."""

from django.utils.text import get_text_list
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from games.engine.cards import DECK, Card, is_down
from games.kinds import GAMES, VARIANT_NAMES, variant_info

# Translators: How hard a hand is.
LEVEL_NAMES = {1: _("Easy"), 2: _("Medium"), 3: _("Hard"), 4: _("Very hard")}
CHOICE_NAMES = {
    **dict(zip(("easy", "medium", "hard", "very-hard"), LEVEL_NAMES.values(), strict=True)),
    # Translators: A hand that the computer has not checked, so it may be impossible to win.
    "any": _("Luck of the draw"),
}

# Each is translated whole, because rank and suit inflect together.
_CARD_NAMES = (
    _("Ace of clubs"), _("Ace of diamonds"), _("Ace of hearts"), _("Ace of spades"),
    _("2 of clubs"), _("2 of diamonds"), _("2 of hearts"), _("2 of spades"),
    _("3 of clubs"), _("3 of diamonds"), _("3 of hearts"), _("3 of spades"),
    _("4 of clubs"), _("4 of diamonds"), _("4 of hearts"), _("4 of spades"),
    _("5 of clubs"), _("5 of diamonds"), _("5 of hearts"), _("5 of spades"),
    _("6 of clubs"), _("6 of diamonds"), _("6 of hearts"), _("6 of spades"),
    _("7 of clubs"), _("7 of diamonds"), _("7 of hearts"), _("7 of spades"),
    _("8 of clubs"), _("8 of diamonds"), _("8 of hearts"), _("8 of spades"),
    _("9 of clubs"), _("9 of diamonds"), _("9 of hearts"), _("9 of spades"),
    _("10 of clubs"), _("10 of diamonds"), _("10 of hearts"), _("10 of spades"),
    _("Jack of clubs"), _("Jack of diamonds"), _("Jack of hearts"), _("Jack of spades"),
    _("Queen of clubs"), _("Queen of diamonds"), _("Queen of hearts"), _("Queen of spades"),
    _("King of clubs"), _("King of diamonds"), _("King of hearts"), _("King of spades"),
)  # fmt: skip


def card_name(card: Card) -> str:
    return gettext("face-down card") if is_down(card) else str(_CARD_NAMES[card % len(DECK)])


def page_title(variant: str, hand: int | str | None) -> str:
    if hand is None:
        return gettext("%(game)s: play online for free") % {"game": variant_info(variant).full_name}
    return gettext("%(game)s, hand #%(hand)s") % {"game": VARIANT_NAMES[variant], "hand": hand}


def game_list() -> str:
    """All the games’ names, each in its dictionary form."""
    # Translators: Before the last name in a list of games.
    last_word = pgettext("list of games", "and")
    return str(get_text_list([game.name for game in GAMES.values()], last_word))
