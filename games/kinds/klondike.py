"""Klondike, as the site presents it."""

from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from games.engine.foundations import FOUNDATIONS
from games.engine.klondike import COLUMNS
from games.engine.packing import pack_moves
from games.engine.position import STOCK, TURN, WASTE, Move
from games.engine.rules import Rules
from games.kinds import common
from games.kinds.facts import common_facts, hidden_card_facts
from games.kinds.game import Game, Key, VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, Spot, row

FOUR_ACES = 783
LAST_PYSOL_HAND = 31_999

_VARIANTS = {
    "klondike": VariantInfo(
        name=_("Klondike"),
        # Translators: Each full name begins a page’s title. Use words that people search for.
        full_name=_("Klondike solitaire"),
        # Translators: Each blurb says how hard a game is, in the list of all games.
        blurb=_("Easier: the stock turns one card at a time."),
        # Translators: Search engines show each description under a title. Up to 160 letters.
        description=_(
            "Play classic Klondike solitaire free, turning one card at a time, with no sign-up or "
            "advertising. Hands that can be won, large cards and hints."
        ),
    ),
    "klondike-turn-3": VariantInfo(
        name=_("Klondike, three cards"),
        full_name=_("Klondike solitaire, turn 3"),
        blurb=_("Harder: the stock turns three cards at a time."),
        description=_(
            "Play Klondike solitaire turn 3 free, with no sign-up or advertising: the harder game, "
            "with three cards at a time. Large cards, hints and unlimited undo."
        ),
    ),
}

_GUIDE_DESCRIPTIONS = {
    # Translators, on these: Search engines show this under a title. Up to 160 letters.
    "rules": _(
        "The rules of Klondike solitaire with pictures: the deal, the columns, the stock, and "
        "turning one card or three. With a lesson for beginners."
    ),
    "strategy": _(
        "How to win Klondike solitaire more often: which cards to uncover first, when to empty a "
        "column, and what to take from the stock."
    ),
    "faq": _(
        "Can every hand of Klondike solitaire be won? Do the hidden cards change? Short answers "
        "about the game, its points and hints, and saved games."
    ),
}

_LESSON = Lesson(
    "klondike",
    4122,
    (
        (
            Move("t4", "t6"),
            _("Put a card on a card one higher, of the other colour: the Ten on the Jack."),
        ),
        (
            TURN,
            _("The card that you uncovered has turned face up. For one more card, tap the stock."),
        ),
        (
            Move("waste", "t5"),
            _(
                "Cards from the stock go to the waste. Its top card can be played: the Four on the"
                " Five."
            ),
        ),
        (
            Move("t1", "t4"),
            _(
                "Put the red Ten on the black Jack. That leaves an empty column, which you will "
                "need."
            ),
        ),
        (
            Move("t3", "t5"),
            _(
                "The aim is to get every card to the four foundations. An Ace lies under "
                "this Three."
            ),
        ),
        (
            Move("t2", "t1"),
            _("The Ace went up by itself. Only a King can go into an empty column: move this one."),
        ),
        (
            Move("t4", "t2", 2),
            _(
                "Cards in order, red and black by turns, are a run. They move together: tap the "
                "Jack."
            ),
        ),
        (TURN, _("You may take a card from the stock whenever you like. Take one now.")),
        (
            Move("t4", "f3"),
            _(
                "A foundation takes one suit, from Ace to King. The Two went by itself: add "
                "the Three."
            ),
        ),
        (TURN, _("Tap the stock again, and we will turn the rest of it for you.")),
        (
            TURN,
            _("The stock is empty. Tap its place to turn the waste over, as often as you like."),
        ),
    ),
    "461741243ss1ss1ss1w21ss1ss1ss1ss1wC1ss1ss1ss1ss1ss1w21321ss1ss1ss1w31ss1ss1w41ss1ss1ss1w11"
    "613631731573511631531w61ss1ss1w21ss1ss1wC1ss1ss1ss1w41wB1w11ss1w11ss1ss1ss1ss1w417426C1ss1"
    "w21w21wC1",
    leap=pack_moves([TURN] * 21),
)


def _facts() -> dict[str, Any]:
    return {
        **common_facts("klondike"),
        **hidden_card_facts("klondike"),
        "columns": len(COLUMNS),
        "four_aces": FOUR_ACES,
        "last_pysol_hand": number_format(LAST_PYSOL_HAND, force_grouping=True),
        # The ceilings are percentages from Blake and Gent's Solvitaire.
        "turn_1_ceiling": 90.5,
        "turn_3_ceiling": 81.9,
    }


def _plans(rules: Rules) -> list[Plan]:
    waste = Spot(2, 0, "fan", int(rules.parameters["turn"]))
    top = {STOCK: Spot(0, 0), WASTE: waste, **row(FOUNDATIONS, 6, 0)}
    return [Plan(top | row(COLUMNS, 0, 2, "column"), depth=9)]


def _pile_keys(rules: Rules) -> list[Key]:
    return [common.column_keys(rules), common.WASTE_KEY, common.FOUNDATIONS_KEY, common.STOCK_KEY]


GAME = Game(
    slug="klondike",
    # Translators: The game's name, which shares the header with two others.
    name=_("Klondike"),
    full_name=_("Klondike solitaire"),
    variants=_VARIANTS,
    blurb=_("The classic game. Easy to learn; a win takes a little luck."),
    is_in_header=True,
    plans=_plans,
    pile_names=common.PILE_NAMES | common.SUIT_FOUNDATION_NAMES,
    emblems=common.SUIT_EMBLEMS | {STOCK: "again"},
    pile_keys=_pile_keys,
    destinations=common.DESTINATIONS,
    refusals={
        **common.RED_ON_BLACK,
        **common.KINGS_ONLY,
        **common.FACE_DOWN,
        **common.TOP_CARD_ONLY,
        **common.STOCK_EMPTY,
    },
    reasons={
        # Translators, on these: Follows "Take cards from the stock:" in a hint.
        # Write %(card)s or %(object)s, as your grammar needs.
        "goes-first": _("the %(card)s is coming, and should go first"),
        "holds-back": _("moving the %(object)s should wait"),
        "keeps-threes": _("taking the %(object)s would change the threes"),
        "keeps-base": _("the %(object)s may be needed to build on"),
        "no-use-yet": _("playing the %(object)s would uncover nothing"),
        "reaches": _("the %(card)s is coming, and fits"),
        "looks": _("it has cards that you have not seen yet"),
        # Translators, on these: Ends a hint, after the move and a colon.
        "new-threes": _("the cards after it will fall into new threes"),
        "into-play": _("that brings a card from the waste into play"),
    },
    words={**common.STOCK_WORDS, **common.FACE_DOWN_WORDS, "turnOver": _("turn the waste over")},
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=27,
)
