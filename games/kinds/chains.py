"""Words and parts that TriPeaks and Golf share."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from games.engine.chains import chain_length
from games.engine.position import WASTE
from games.engine.rules import Reason
from games.kinds import common
from games.kinds.game import Figure, Game

# Translators: How many cards have been played since the stock was last turned.
_FIGURE = Figure("chain", _("Chain"), lambda play: chain_length(play.line))
# Translators: Tells a newcomer how to move, beside the button that offers the lesson.
_HOW_TO_MOVE = _("Play a card one higher or one lower.")
# Translators: Ends a move, as in "the 7 of hearts to the waste".
_DESTINATIONS = {WASTE[0]: _("to the waste")}

_REFUSALS = {
    **common.COVERED,
    **common.STOCK_EMPTY,
    Reason.NOT_NEXT_RANK: _(
        "A card goes on the waste if it is one higher or one lower than the card there."
    ),
}

REASONS = {
    # Translators, on these: Ends a hint, after the move and a colon.
    # Write %(card)s or %(object)s, as your grammar needs.
    "goes-on": _("the %(card)s can follow it"),
    "spares-stock": _("that saves a card of the stock"),
    # Translators, on these: Follows "Take a card from the stock:" in a hint.
    # Write %(card)s or %(object)s, as your grammar needs.
    "can-wait": _("keep the %(object)s for a later chain"),
    "no-fit": _("no free card fits the waste"),
}

_WORDS = {
    **common.STOCK_WORDS,
    **common.FACE_DOWN_WORDS,
    **common.FREED_WORDS,
    # Translators: A hint's move, before a colon and its reason.
    "take": _("take a card from the stock"),
    # Translators: The same move once it is made, after "Move 12:".
    "took": _("a card was taken from the stock"),
    # Translators: A screen reader says this of the cards that have been played in a row.
    "chain": _("Chain: %(number)s."),
}

FIRST_CAPTION = _("The blue card is the waste. Take a card one higher or lower than it: the Nine.")
CHAIN_CAPTION = _("Keep the chain going for as long as you can. Suits do not matter.")
STOCK_CAPTION = _("Nothing fits now, so tap the stock. You can go through it only once.")

game = partial(
    Game,
    has_styles=True,
    figure=_FIGURE,
    progress_label=common.CARDS_CLEARED,
    idle_settings=["autoplay", "taps"],
    destinations=_DESTINATIONS,
    refusals=_REFUSALS,
    words=_WORDS,
    how_to_move=_HOW_TO_MOVE,
    reasons=REASONS,
)
