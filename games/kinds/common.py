"""Words and parts that several games share. Each takes those that it needs."""

from collections.abc import Iterable, Sequence

from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine.cards import SUITS
from games.engine.foundations import FOUNDATIONS
from games.engine.position import COLUMN, FOUNDATION, STOCK, WASTE, Pile
from games.engine.rules import Reason, Rules
from games.kinds.game import Key

# Translators: The stock holds the cards that are still to be drawn, and the waste those that have
# been. Both words also label pictures, in up to 12 letters.
PILE_NAMES = {COLUMN: _("Column %(number)s"), STOCK: _("Stock"), WASTE: _("Waste")}
SUIT_FOUNDATION_NAMES = {
    "f1": _("Clubs foundation"),
    "f2": _("Diamonds foundation"),
    "f3": _("Hearts foundation"),
    "f4": _("Spades foundation"),
}
SUIT_EMBLEMS = {pile: f"suit-{suit}" for pile, suit in zip(FOUNDATIONS, SUITS, strict=True)}

DESTINATIONS = {
    # Translators, on these: Ends a hint, as in "the 7 of hearts to column 3".
    COLUMN: _("to column %(number)s"),
    FOUNDATION: _("to its foundation"),
}

STAYS_HOME = {
    Reason.STAYS_HOME: _("A card on a foundation stays there."),
}
FACE_DOWN = {Reason.FACE_DOWN: _("Move the cards off this one first.")}
COVERED = {Reason.COVERED: FACE_DOWN[Reason.FACE_DOWN]}
STOCK_EMPTY = {Reason.STOCK_EMPTY: _("There are no cards left in the stock.")}
TOP_CARD_ONLY = {Reason.TOP_CARD_ONLY: _("Only the top card of that pile can move.")}
KINGS_ONLY = {Reason.KINGS_ONLY: _("Only a King can go into an empty column.")}
RED_ON_BLACK = {
    Reason.COLUMN_ORDER: _("Put it on a card one higher, of the other colour: a Six on a Seven."),
    Reason.FOUNDATION_ORDER: _("A foundation takes one suit in order: Ace, Two, Three and so on."),
    Reason.ONE_CARD_ONLY: _("Only one card at a time can go there."),
}
"""The refusals of a game whose columns alternate in colour, and whose foundations go by suit."""

STOCK_WORDS = {
    # Translators: A hint's move, before a colon and its reason.
    "take": _("take cards from the stock"),
    # Translators: The same move once it is made, after "Move 12:".
    "took": _("cards were taken from the stock"),
    # Translators, on these: A screen reader says this.
    "drawn": _("From the stock: %(cards)s."),
    "stock": _("Cards returned to the stock."),
}
FACE_DOWN_WORDS = {
    # Translators, on these: A screen reader says this.
    "turned": _("Turned up: %(cards)s."),
    "down": _("%(number)s face down"),
}

# Translators: A screen reader says this of the cards that a move has uncovered.
FREED_WORDS = {"freed": _("Now free: %(cards)s.")}
# Translators: Stands before the number of cards that have left the layout.
CARDS_CLEARED = _("Cards cleared")

WASTE_KEY = "W", _("Waste")
FOUNDATIONS_KEY = "H", _("Foundations")
STOCK_KEY = "S", _("Take cards from the stock")


def column_keys(rules: Rules) -> Key:
    last = sum(pile[0] == COLUMN for pile in rules.piles) % 10
    return f"1…{last}", _(
        "Columns. Press where from, then where to. The same key twice sends the last card to its "
        "best place"
    )


def place_names(rows: Sequence[Iterable[Pile]]) -> dict[Pile, StrOrPromise]:
    def name(row: int, place: int) -> str:
        # Translators: Both values are numbers.
        return gettext("Row %(row)s, card %(place)s") % {"row": row, "place": place}

    return {
        pile: lazy(name, str)(row, place)
        for row, piles in enumerate(rows, 1)
        for place, pile in enumerate(piles, 1)
    }
