"""Pyramid, as the site presents it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine.position import PLACE, STOCK, TURN, WASTE, Move
from games.engine.pyramid import DISCARD, ROWS, passes_left
from games.engine.rules import Reason, Rules
from games.kinds import common
from games.kinds.facts import common_facts, hidden_card_facts
from games.kinds.game import AREA_NAMES, Figure, Game, VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, Spot, overlapping

_NAME, _FULL_NAME = _("Pyramid"), _("Pyramid solitaire")
_BLURB = _("Clear the pyramid in pairs that add up to 13.")
# Translators: The name of the pile where removed pairs go.
_CLEARED = _("Cleared")
# Translators: Ends a move, as in "the 4 of clubs went with the 9 of hearts". The card is in its
# dictionary form, so you may need a turn of phrase such as "off the table, as did the %(card)s".
_WITH = _("with the %(card)s")
# Translators: A hint's move. Both cards are in their form as objects.
_PAIR = _("take the %(object)s and the %(base)s")

_VARIANT = VariantInfo(
    name=_NAME,
    full_name=_FULL_NAME,
    blurb=_BLURB,
    description=_(
        "Play Pyramid solitaire free, with no sign-up or advertising. Remove pairs that"
        " add up to 13. Hands that can be won, large cards and hints."
    ),
)

_GUIDE_DESCRIPTIONS = {
    "rules": _(
        "The rules of Pyramid solitaire with pictures: pairs that make 13, what the "
        "face cards are worth, and three passes through the stock. With a lesson."
    ),
    "strategy": _(
        "How to win Pyramid solitaire more often: which pair to take first, which card "
        "to save, and how to use the three passes."
    ),
    "faq": _(
        "How many hands of Pyramid solitaire can be won? Must the stock be cleared too?"
        " Short answers about the game, its points and its hints."
    ),
}

_LESSON = Lesson(
    "pyramid",
    39052,
    (
        (
            Move("p23", "p28"),
            _("Clear the pyramid in pairs that add up to 13, like these two. Suits do not matter."),
        ),
        (
            Move("p22", "f1"),
            _("A King is worth 13, so it leaves alone. Only cards with none on them can be taken."),
        ),
        (
            Move("p24", "p26"),
            _("A Queen is 12 and an Ace is 1. In your own game, tap one card and then the other."),
        ),
        (
            Move("stock", "p16"),
            _("The top card of the stock can be paired too. A Jack is 11, so it goes with a Two."),
        ),
        (
            TURN,
            _("No pair is left, so turn the stock. You can go through it three times."),
        ),
        (
            Move("stock", "waste"),
            _(
                "The turned card lies on the waste. It can pair with the pyramid, or with the "
                "stock."
            ),
        ),
    ),
    "sO1IA1ss1sA1ss1sM1ss1sz1ty1ss1ss1sr1nx1sv1op1ss1ss1sq1ss1ss1ss1sA1ss1ss1sm1jk1ss1ss1sl1ss1"
    "si1gh1ss1ss1ss1ss1ss1sf1we1",
)


def _facts() -> dict[str, Any]:
    # The last two are percentages from `bin/benchmark pyramid`.
    measured = {"winnable": 68, "coach_wins": 58}
    return common_facts("pyramid") | hidden_card_facts("pyramid") | {"rows": len(ROWS)} | measured


def _plans(rules: Rules) -> list[Plan]:
    """The button that turns the stock lies between it and the waste."""
    under = {STOCK: Spot(1, 9), WASTE: Spot(6, 9), DISCARD: Spot(11, 9, "pairs")}
    beside = {STOCK: Spot(0, 0), WASTE: Spot(5, 0), DISCARD: Spot(15, 0, "pairs")}
    return [Plan(under | overlapping(ROWS)), Plan(beside | overlapping(ROWS, 3))]


GAME = Game(
    slug="pyramid",
    name=_NAME,
    full_name=_FULL_NAME,
    variants={"pyramid": _VARIANT},
    blurb=_BLURB,
    plans=_plans,
    pile_names={**common.PILE_NAMES, **common.place_names(ROWS), DISCARD: _CLEARED},
    emblems={DISCARD: "rosette"},
    has_draw_button=True,
    has_styles=True,
    # Translators: How many more times the waste can come back to the stock. 11 letters.
    figure=Figure("passes", _("Passes left"), lambda play: passes_left(play.position)),
    progress_label=common.CARDS_CLEARED,
    idle_settings=["autoplay", "taps"],
    pile_keys=lambda rules: [
        (
            "1…7",
            _("The pyramid’s free cards, from the left. Press one card of a pair, then the other"),
        ),
        ("D", _("The top card of the stock")),
        common.WASTE_KEY,
        common.STOCK_KEY,
    ],
    destinations={
        **dict.fromkeys((PLACE, STOCK[0], WASTE[0]), _WITH),
        # Translators: Ends a move, as in "the King of clubs went off the table".
        DISCARD[0]: _("off the table"),
    },
    hinted_moves={
        **dict.fromkeys((PLACE, STOCK[0], WASTE[0]), _PAIR),
        # Translators: A hint's move for a King, which leaves alone. The card is an object.
        DISCARD[0]: _("take the %(object)s"),
    },
    refusals={
        **common.COVERED,
        **common.FACE_DOWN,
        Reason.NOT_THIRTEEN: _("A pair must add up to 13. An Ace is 1, a Jack 11 and a Queen 12."),
        Reason.STAYS_HOME: _("That card has left the game."),
        Reason.STOCK_EMPTY: _("The stock cannot be turned any more."),
    },
    reasons={
        # Translators, on these: Follows a pair or a King in a hint.
        # Write %(card)s or %(object)s, as your grammar needs.
        "lone-king": _("it is worth 13 by itself"),
        "uncovers": _("that frees the %(card)s"),
        "half-uncovers": _("that helps free the %(object)s"),
        "opens-waste": _("the %(card)s is under them"),
        "thins-stock": _("that leaves less to turn"),
        # Translators, on these: Follows "Turn the stock:" in a hint.
        # Write %(card)s or %(object)s, as your grammar needs.
        "would-strand": _("a pair now would strand the %(card)s"),
        "idle-pair": _("the only pair takes nothing off the pyramid"),
        "needs-partner": _("the %(card)s will need a partner too"),
        "can-wait": _("keep the %(object)s for a later pair"),
        "comes-up": _("the %(card)s is coming, and can go"),
        "no-pair": _("the free cards make no pair"),
    },
    words={
        **common.STOCK_WORDS,
        **common.FACE_DOWN_WORDS,
        **common.FREED_WORDS,
        # Translators: A move that was made, after "Move 12:". The top card went to the waste.
        "took": _("the stock was turned"),
        # Translators, on these: A hint's move, before a colon and its reason.
        "take": _("turn the stock"),
        "turnOver": _("turn the waste over"),
        # Translators, on these: A screen reader says this.
        "home": _("Cleared: %(cards)s."),
        "drawn": _("On the waste: %(cards)s."),
        "turned": _("On the stock: %(cards)s."),
        "picked": _("Chosen: %(card)s."),
        "targets": _("Its partner is at: %(piles)s."),
        "covered": _("%(pile)s, covered"),
    },
    how_to_move=_("Choose two cards that add up to 13."),
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=_LESSON.hand,
    area_names={**AREA_NAMES, PLACE: _NAME, DISCARD[0]: _CLEARED},
)
