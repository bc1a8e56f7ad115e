"""TriPeaks, as the site presents it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine.position import PLACE, STOCK, TURN, WASTE, Move
from games.engine.rules import Rules
from games.engine.tripeaks import ROWS
from games.kinds import chains, common
from games.kinds.facts import common_facts, hidden_card_facts
from games.kinds.game import AREA_NAMES, VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, Spot, overlapping

_NAME, _FULL_NAME = _("TriPeaks"), _("TriPeaks solitaire")
_BLURB = _("Clear three peaks in chains, one card up or down.")

_VARIANT = VariantInfo(
    name=_NAME,
    full_name=_FULL_NAME,
    blurb=_BLURB,
    description=_(
        "Play TriPeaks solitaire free, with no sign-up or advertising. Clear three "
        "peaks in long chains of cards. Hands that can be won, and hints."
    ),
)

_GUIDE_DESCRIPTIONS = {
    "rules": _(
        "The rules of TriPeaks solitaire with pictures: one card up or down, King and "
        "Ace, the hidden cards and the stock. With a lesson for beginners."
    ),
    "strategy": _(
        "How to win TriPeaks solitaire more often: how to plan a long chain, which card"
        " to take first, and when to turn the stock."
    ),
    "faq": _(
        "How many hands of TriPeaks solitaire can be won? Does a long chain earn more? "
        "Short answers about the game, its points and its hints."
    ),
}

_LESSON = Lesson(
    "tripeaks",
    1929,
    (
        (Move("p25", "waste"), chains.FIRST_CAPTION),
        (
            Move("p24", "waste"),
            _(
                "Now go down again, to the Eight. A hidden card turns over when both on it have"
                " gone."
            ),
        ),
        (Move("p19", "waste"), chains.CHAIN_CAPTION),
        (TURN, chains.STOCK_CAPTION),
        (
            Move("p27", "waste"),
            _("An Ace goes on a King, and a King on an Ace. Clear all three peaks to win."),
        ),
    ),
    "Jw1ss1zw1ss1nw1Pw1Kw1qw1Iw1ss1rw1pw1ss1Nw1ss1tw1ow1jw1xw1iw1ss1ss1uw1hw1kw1vw1ss1lw1ss1mw1"
    "gw1fw1ew1",
)


def _facts() -> dict[str, Any]:
    # The last two are percentages from `bin/benchmark tripeaks`.
    own = {"winnable": 97, "coach_wins": 54}
    return common_facts("tripeaks") | hidden_card_facts("tripeaks") | own


def _plans(rules: Rules) -> list[Plan]:
    """A wide screen is short of height, so its stock lies nearer."""
    return [Plan({STOCK: Spot(6, y), WASTE: Spot(10, y)} | overlapping(ROWS)) for y in (7, 6.2)]


GAME = chains.game(
    slug="tripeaks",
    name=_NAME,
    full_name=_FULL_NAME,
    variants={"tripeaks": _VARIANT},
    blurb=_BLURB,
    plans=_plans,
    pile_names=common.PILE_NAMES | common.place_names(ROWS),
    pile_keys=lambda rules: [
        ("1…0", _("Play a free card, counting from the left")),
        common.STOCK_KEY,
    ],
    # Translators: A label on the picture of the table.
    area_names={**AREA_NAMES, PLACE: _("Peaks")},
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=_LESSON.hand,
)
