"""The names of variants, cards and piles, in the visitor's language."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.cards import DECK, Card, is_down
from games.engine.foundations import FOUNDATIONS
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Pile

FAMILY_NAMES = {"freecell": _("FreeCell"), "klondike": _("Klondike"), "spider": _("Spider")}
VARIANT_NAMES = {
    "freecell": _("FreeCell"),
    "freecell-3": _("FreeCell, three cells"),
    "freecell-2": _("FreeCell, two cells"),
    "freecell-1": _("FreeCell, one cell"),
    "klondike": _("Klondike"),
    "klondike-turn-3": _("Klondike, three cards"),
    "spider-1": _("Spider, one suit"),
    "spider-2": _("Spider, two suits"),
    "spider-4": _("Spider, four suits"),
}
KEEN_VARIANTS = ("freecell-3", "freecell-2", "freecell-1")
"""For keen players: the header leaves them out, and the list of games folds them away."""
FULL_FAMILY_NAMES = {
    # Translators: This and the next nine begin a page's title. Use words that people search for.
    "freecell": _("FreeCell solitaire"),
    "klondike": _("Klondike solitaire"),
    "spider": _("Spider solitaire"),
}
FULL_NAMES = {
    "freecell": FULL_FAMILY_NAMES["freecell"],
    "freecell-3": _("FreeCell solitaire, 3 cells"),
    "freecell-2": _("FreeCell solitaire, 2 cells"),
    "freecell-1": _("FreeCell solitaire, 1 cell"),
    "klondike": FULL_FAMILY_NAMES["klondike"],
    "klondike-turn-3": _("Klondike solitaire, turn 3"),
    "spider-1": _("Spider solitaire, 1 suit"),
    "spider-2": _("Spider solitaire, 2 suits"),
    "spider-4": _("Spider solitaire, 4 suits"),
}
VARIANT_BLURBS = {
    # Translators: This and the next eight say how hard a game is, in the list of all games.
    "freecell": _(
        "Takes thought, not luck. Every card is face up, and almost every hand can be won."
    ),
    "freecell-3": _("A little harder: one cell fewer."),
    "freecell-2": _("Hard: every parked card counts."),
    "freecell-1": _("A puzzle for experts."),
    "klondike": _("The classic game. Easy to learn; a win takes a little luck."),
    "klondike-turn-3": _("Harder: the stock turns three cards at a time."),
    "spider-1": _("Easy. With care you will win most hands."),
    "spider-2": _("Hard: the suits get in each other’s way."),
    "spider-4": _("The hardest game here."),
}
VARIANT_DESCRIPTIONS = {
    # Translators: Search engines show this and the next eight under a title.
    "freecell": _(
        "Play FreeCell free, with no sign-up or advertising. Hands numbered as in Windows, large "
        "cards, hints and unlimited undo, with the rules and strategy."
    ),
    "freecell-3": _(
        "Play FreeCell with three free cells, with no sign-up or advertising. A step up from the "
        "usual game, with hands that can be won, hints and unlimited undo."
    ),
    "freecell-2": _(
        "Play FreeCell with two free cells, with no sign-up or advertising. A hard game for "
        "practised players, with hands that can be won, hints and undo."
    ),
    "freecell-1": _(
        "Play FreeCell with one free cell, with no sign-up or advertising. The hardest FreeCell, "
        "with hands that the computer has won, hints and unlimited undo."
    ),
    "klondike": _(
        "Play classic Klondike solitaire free, turning one card at a time, with no sign-up or "
        "advertising. Hands that can be won, large cards and hints."
    ),
    "klondike-turn-3": _(
        "Play Klondike solitaire turn 3 free, with no sign-up or advertising: the harder game, "
        "with three cards at a time. Large cards, hints and unlimited undo."
    ),
    "spider-1": _(
        "Play Spider solitaire with 1 suit free, with no sign-up or advertising. The easiest "
        "Spider, good for beginners, with large cards and hints."
    ),
    "spider-2": _(
        "Play Spider solitaire with 2 suits free, with no sign-up or advertising. Spades and "
        "hearts, hands that can be won, large cards and unlimited undo."
    ),
    "spider-4": _(
        "Play Spider solitaire with 4 suits free, with no sign-up or advertising. The hardest "
        "Spider, with two full decks, hints and unlimited undo."
    ),
}
FAMILY_DESCRIPTIONS = {
    name.partition("-")[0]: text for name, text in reversed(VARIANT_DESCRIPTIONS.items())
}
"""A released name, which the site itself does not use. Each game has its first variant's."""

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
    if hand is None:
        return gettext("%(game)s: play online for free") % {"game": FULL_NAMES[variant]}
    return gettext("%(game)s, hand #%(hand)s") % {"game": VARIANT_NAMES[variant], "hand": hand}
