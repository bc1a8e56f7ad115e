"""Yukon, as the site presents it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine.foundations import FOUNDATIONS
from games.engine.position import Move
from games.engine.rules import Rules
from games.engine.yukon import COLUMNS
from games.kinds import common
from games.kinds.facts import common_facts, hidden_card_facts
from games.kinds.game import Game, VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, Spot, row

_NAME, _FULL_NAME = _("Yukon"), _("Yukon solitaire")
_BLURB = _("Like Klondike with no stock: any face-up card can move.")

_VARIANT = VariantInfo(
    name=_NAME,
    full_name=_FULL_NAME,
    blurb=_BLURB,
    description=_(
        "Play Yukon solitaire free, with no sign-up or advertising. No stock, and any "
        "face-up card can move. Hands that can be won, large cards and hints."
    ),
)

_GUIDE_DESCRIPTIONS = {
    "rules": _(
        "The rules of Yukon solitaire with pictures: moving a card with all that lie on"
        " it, empty columns and the foundations. With a lesson for beginners."
    ),
    "strategy": _(
        "How to win Yukon solitaire more often: how to find a move, which cards to "
        "uncover first, and when to hold a card back."
    ),
    "faq": _(
        "How many hands of Yukon solitaire can be won? How does it differ from "
        "Klondike? Short answers about the game, its points and its hints."
    ),
}

_LESSON = Lesson(
    "yukon",
    254,
    (
        (
            Move("t1", "t3"),
            _("Put a card on a card one higher, of the other colour: the Queen on the King."),
        ),
        (
            Move("t3", "t5", 3),
            _("Any face-up card can move, and takes all on it along, in any order. Tap the Three."),
        ),
        (
            Move("t5", "t1", 2),
            _("Only a King can go into an empty column. Move this one there."),
        ),
        (
            Move("t3", "t5", 3),
            _(
                "There is no stock, so new cards come only from underneath. This move turns one"
                " over."
            ),
        ),
        (
            Move("t5", "t1", 7),
            _("The aim is to get every card to the foundations. Move the Jack to free an Ace."),
        ),
    ),
    "7454367514237117511426453631C17C11744181616421613141557325785215B16524122457D1372231231622"
    "631671466627563242",
)


def _facts() -> dict[str, Any]:
    # The last two are percentages from `bin/benchmark yukon`.
    own = {"columns": len(COLUMNS), "winnable": 87, "coach_wins": 46}
    return common_facts("yukon") | hidden_card_facts("yukon") | own


def _plans(rules: Rules) -> list[Plan]:
    """The columns grow long, so on a wide screen the foundations stand beside them."""
    beside = {pile: Spot(14.5, 2 * place) for place, pile in enumerate(FOUNDATIONS)}
    return [
        Plan(row(FOUNDATIONS, 6, 0) | row(COLUMNS, 0, 2, "column"), depth=13),
        Plan(beside | row(COLUMNS, 0, 0, "column"), depth=15),
    ]


GAME = Game(
    slug="yukon",
    name=_NAME,
    full_name=_FULL_NAME,
    variants={"yukon": _VARIANT},
    blurb=_BLURB,
    plans=_plans,
    pile_names=common.PILE_NAMES | common.SUIT_FOUNDATION_NAMES,
    emblems=common.SUIT_EMBLEMS,
    pile_keys=lambda rules: [common.column_keys(rules), common.FOUNDATIONS_KEY],
    destinations=common.DESTINATIONS,
    refusals={**common.RED_ON_BLACK, **common.KINGS_ONLY, **common.FACE_DOWN, **common.STAYS_HOME},
    words={
        **common.FACE_DOWN_WORDS,
        # Translators: A screen reader says this of a move.
        "run": _("%(card)s and the cards on it to %(pile)s."),
    },
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=_LESSON.hand,
)
