"""The names of variants, cards and piles, in the visitor's language."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.cards import DECK, Card, is_down
from games.engine.foundations import FOUNDATIONS
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Pile

FAMILY_NAMES = {"freecell": _("FreeCell"), "klondike": _("Klondike"), "spider": _("Spider")}
VARIANT_NAMES = {
    "freecell": _("FreeCell"),
    "klondike": _("Klondike"),
    "klondike-turn-3": _("Klondike, three cards"),
    "spider-1": _("Spider, one suit"),
    "spider-2": _("Spider, two suits"),
    "spider-4": _("Spider, four suits"),
}
VARIANT_BLURBS = {
    "freecell": _("every card is face up, and almost every hand can be won."),
    "klondike": _("the classic game, turning one card at a time."),
    "klondike-turn-3": _("the same, but the stock turns three cards at a time."),
    "spider-1": _("two decks and ten columns, in their gentlest form."),
    "spider-2": _("a longer game, in which the suits get in each other’s way."),
    "spider-4": _("the hardest game here."),
}
FAMILY_DESCRIPTIONS = {
    # Translators: Search engines show this under the page's title; about 150 letters fit.
    "freecell": _(
        "Play FreeCell free, with no sign-up or advertising. Hands numbered as in Windows, large "
        "cards, hints and unlimited undo, with the rules and strategy."
    ),
    "klondike": _(
        "Play Klondike solitaire free, turning one card or three, with no sign-up or "
        "advertising. Hands that can be won, large cards, hints and the rules."
    ),
    "spider": _(
        "Play Spider solitaire free, with one, two or four suits and no sign-up or advertising. "
        "Large cards, hints and unlimited undo, with the rules and strategy."
    ),
}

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

_PILE_NAMES = {
    COLUMN: _("Column %(number)s"),
    CELL: _("Free cell %(number)s"),
    FOUNDATION: _("Foundation %(number)s"),
    STOCK[0]: _("Stock"),
    WASTE[0]: _("Waste"),
}

_FOUNDATION_NAMES = dict(
    zip(
        FOUNDATIONS,
        (
            _("Clubs foundation"),
            _("Diamonds foundation"),
            _("Hearts foundation"),
            _("Spades foundation"),
        ),
        strict=True,
    )
)


def family(variant: str) -> str:
    """The game that it is a variant of, which names its guide and its layout."""
    return variant.partition("-")[0]


def first_variants() -> dict[str, str]:
    """For each game, the variant that a link to the game opens."""
    firsts = {family(variant): variant for variant in reversed(VARIANT_NAMES)}
    return {game: firsts[game] for game in FAMILY_NAMES}


def card_name(card: Card) -> str:
    return gettext("face-down card") if is_down(card) else str(_CARD_NAMES[card % len(DECK)])


def pile_name(pile: Pile, by_suit: bool = False) -> str:
    if by_suit and pile in _FOUNDATION_NAMES:
        return str(_FOUNDATION_NAMES[pile])
    return _PILE_NAMES[pile[0]] % {"number": pile[1:]}


def page_title(variant: str, hand: int | str | None) -> str:
    names = {"game": VARIANT_NAMES[variant], "hand": hand}
    if hand is None:
        return gettext("%(game)s: play online, free, with no sign-up") % names
    return gettext("%(game)s, hand #%(hand)s") % names
