"""Golf, as the site presents it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine.golf import COLUMNS, DEPTH
from games.engine.position import STOCK, TURN, WASTE, Move
from games.engine.rules import Rules
from games.kinds import chains, common
from games.kinds.facts import common_facts, hidden_card_facts
from games.kinds.game import VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, Spot, row

_NAME, _FULL_NAME = _("Golf"), _("Golf solitaire")
_BLURB = _("Clear seven open columns, one card up or down.")

_VARIANT = VariantInfo(
    name=_NAME,
    full_name=_FULL_NAME,
    blurb=_BLURB,
    description=_(
        "Play Golf solitaire free, with no sign-up or advertising. Clear seven open "
        "columns in chains of cards. Hands that can be won, large cards and hints."
    ),
)

_GUIDE_DESCRIPTIONS = {
    "rules": _(
        "The rules of Golf solitaire with pictures: one card up or down, what goes on a"
        " King or an Ace, and the stock. With a lesson for beginners."
    ),
    "strategy": _(
        "How to win Golf solitaire more often: how to plan a chain, why Queens and Twos"
        " are precious, and which column to take from."
    ),
    "faq": _(
        "How many hands of Golf solitaire can be won? Does an Ace go on a King? Short "
        "answers about the game, its points and its hints."
    ),
}

_LESSON = Lesson(
    "golf",
    9893,
    (
        (Move("t7", "waste"), chains.FIRST_CAPTION),
        (
            Move("t2", "waste"),
            _("Now go down again, to the Eight. Only the last card of a column can be played."),
        ),
        (Move("t4", "waste"), chains.CHAIN_CAPTION),
        (TURN, chains.STOCK_CAPTION),
        (
            Move("t1", "waste"),
            _("A King goes only on a Queen, and never on an Ace. Clear every column to win."),
        ),
    ),
    "ss15w13w13w11w16w16w1ss11w16w15w13w12w1ss1ss1ss1ss17w13w12w1ss15w16w15w11w17w14w12w12w11w1"
    "ss1ss13w16w1ss14w1ss1ss17w14w1ss1ss1ss14w17w15w1",
)


def _facts() -> dict[str, Any]:
    # The last two are percentages from `bin/benchmark golf`.
    own = {"columns": len(COLUMNS), "winnable": 42, "coach_wins": 3}
    return common_facts("golf") | hidden_card_facts("golf") | own


def _plans(rules: Rules) -> list[Plan]:
    above = {STOCK: Spot(4, 0), WASTE: Spot(7, 0), **row(COLUMNS, 0, 2, "column")}
    return [Plan(above, depth=DEPTH - 1)]


GAME = chains.game(
    slug="golf",
    name=_NAME,
    full_name=_FULL_NAME,
    variants={"golf": _VARIANT},
    blurb=_BLURB,
    plans=_plans,
    pile_names=common.PILE_NAMES,
    pile_keys=lambda rules: [("1…7", _("Play the last card of that column")), common.STOCK_KEY],
    reasons=chains.REASONS | {"opens": _("that frees the %(card)s")},
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=_LESSON.hand,
)
