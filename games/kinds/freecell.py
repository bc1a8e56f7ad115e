"""FreeCell, as the site presents it."""

from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS, FreeCell, run_limit
from games.engine.position import CELL, Move
from games.engine.rules import Reason, Rules
from games.kinds import common
from games.kinds.facts import common_facts
from games.kinds.game import Figure, Game, Key, VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, row
from games.solver.catalogue import EASY, HARD, MEDIUM
from games.solver.freecell.grading import LAST_SURVEYED

EXAMPLE_HANDS = {
    "first_move_trap": 89831,
    "buried_aces": 673,
    "quick_dead_end": 1,
    "quick_column": 447,
    "kings_first": 1564,
}

_VARIANTS = {
    "freecell": VariantInfo(
        name=_("FreeCell"),
        # Translators: Each full name begins a page’s title. Use words that people search for.
        full_name=_("FreeCell solitaire"),
        # Translators: Each blurb says how hard a game is, in the list of all games.
        blurb=_("Four free cells. Almost every hand can be won."),
        # Translators: Search engines show each description under a title. Up to 160 letters.
        description=_(
            "Play FreeCell free, with no sign-up or advertising. Hands numbered as in Windows, "
            "large cards, hints and unlimited undo, with the rules and strategy."
        ),
        daily_levels=(EASY, MEDIUM, HARD),
    ),
    "freecell-3": VariantInfo(
        name=_("FreeCell, three cells"),
        full_name=_("FreeCell solitaire, 3 cells"),
        blurb=_("A little harder: one cell fewer."),
        description=_(
            "Play FreeCell with three free cells, with no sign-up or advertising. A step up from "
            "the usual game, with hands that can be won, hints and unlimited undo."
        ),
        # Translators: On the line under the cards.
        short_name=_("3 cells"),
        lost_hand=_("Hand #%(hand)s cannot be won with three cells, but you may try."),
        is_advanced=True,
    ),
    "freecell-2": VariantInfo(
        name=_("FreeCell, two cells"),
        full_name=_("FreeCell solitaire, 2 cells"),
        blurb=_("Hard: every parked card counts."),
        description=_(
            "Play FreeCell with two free cells, with no sign-up or advertising. A hard game for "
            "practised players, with hands that can be won, hints and undo."
        ),
        short_name=_("2 cells"),
        lost_hand=_("Hand #%(hand)s cannot be won with two cells, but you may try."),
        is_advanced=True,
    ),
    "freecell-1": VariantInfo(
        name=_("FreeCell, one cell"),
        full_name=_("FreeCell solitaire, 1 cell"),
        blurb=_("A puzzle for experts."),
        description=_(
            "Play FreeCell with one free cell, with no sign-up or advertising. The hardest "
            "FreeCell, with hands that the computer has won, hints and unlimited undo."
        ),
        short_name=_("1 cell"),
        lost_hand=_("Hand #%(hand)s cannot be won with one cell, but you may try."),
        is_advanced=True,
    ),
}

_GUIDE_DESCRIPTIONS = {
    # Translators, on these: Search engines show this under a title. Up to 160 letters.
    "rules": _(
        "The rules of FreeCell with pictures: how to build the columns, use the free cells and "
        "count how many cards can move at once. With a lesson for beginners."
    ),
    "strategy": _(
        "How to win FreeCell more often: dig out the Aces, keep the cells empty and clear a "
        "column. Plain advice, with hands to practise on."
    ),
    "faq": _(
        "Can every FreeCell hand be won? Do the numbers match Windows? Short answers about the "
        "game, its points and hints, and playing without the internet."
    ),
}

_LESSON = Lesson(
    "freecell",
    10099,
    (
        (
            Move("t6", "t1"),
            _("Put a card on a card one higher, of the other colour: the Five on the Six."),
        ),
        (
            Move("t8", "c1"),
            _(
                "A card that is in the way can wait in a free cell. Each of the four cells holds "
                "one card."
            ),
        ),
        (
            Move("t3", "t6"),
            _(
                "The aim is to get every card to the four foundations. Free the Ace: it goes "
                "by itself."
            ),
        ),
        (
            Move("t8", "t7"),
            _("The Ace and the Two of hearts have gone up. Now uncover the Three of hearts."),
        ),
        (
            Move("t8", "f3"),
            _("A foundation takes one suit in order, from Ace to King. Send the Three there."),
        ),
        (
            Move("c1", "t8"),
            _("A card can leave its cell when there is a place for it. Put the Jack on the Queen."),
        ),
        (
            Move("t8", "t2", 2),
            _(
                "Cards in order, red and black by turns, are a run. They move together: tap the "
                "Queen."
            ),
        ),
        (
            Move("t8", "t4"),
            _(
                "The more cells and columns are empty, the longer the run that can move. Clear a "
                "column."
            ),
        ),
        (
            Move("t8", "t1"),
            _("One card is left in this column. Put the Four on the Five."),
        ),
        (
            Move("t1", "t8", 3),
            _("An empty column takes any card or run. Move these three cards there."),
        ),
    ),
    "1a13813611616146124227424135716816512642b12C13D14313722c12712d14214318A15425117327D1121",
)


def _facts() -> dict[str, Any]:
    (lost_hand,) = FreeCell.lost_hands
    return {
        **EXAMPLE_HANDS,
        **common_facts("freecell"),
        "columns": len(COLUMNS),
        "cells": len(CELLS),
        "lost_hand": lost_hand,
        "last_surveyed": number_format(LAST_SURVEYED, force_grouping=True),
        "run_limits": [
            [run_limit(cells, columns) for columns in range(4)] for cells in range(len(CELLS) + 1)
        ],
        "onto_a_card": run_limit(2, 1),
        "into_the_column": run_limit(2, 0),
        "three_cells": run_limit(3, 0),
        "four_cells": run_limit(4, 0),
        "three_cells_and_a_column": run_limit(3, 1),
    }


def _plans(rules: Rules) -> list[Plan]:
    """On a wide screen the cells stand apart from the foundations."""
    cells = row((cell for cell in CELLS if cell in rules.piles), 0, 0)
    return [
        Plan(cells | row(FOUNDATIONS, 8 + gap, 0) | row(COLUMNS, gap / 2, 2, "column"), depth=12)
        for gap in (0, 1)
    ]


def _pile_keys(rules: Rules) -> list[Key]:
    cells = " ".join("ABCD"[: sum(pile[0] == CELL for pile in rules.piles)])
    return [common.column_keys(rules), (cells, _("Free cells")), common.FOUNDATIONS_KEY]


GAME = Game(
    slug="freecell",
    # Translators: The game's name, which shares the header with two others.
    name=_("FreeCell"),
    full_name=_("FreeCell solitaire"),
    variants=_VARIANTS,
    blurb=_("Every card is face up: a win takes thought, not luck."),
    is_in_header=True,
    plans=_plans,
    pile_names={
        **common.PILE_NAMES,
        **common.SUIT_FOUNDATION_NAMES,
        CELL: _("Free cell %(number)s"),
    },
    emblems=common.SUIT_EMBLEMS | dict.fromkeys(CELLS, "rosette"),
    figure=Figure(
        "cards-per-move",
        # Translators: How many cards can move at once. It ends a line on a phone: 10 letters.
        _("Per move"),
        lambda play: play.rules.cards_per_move(play.position),
    ),
    has_next_hand=True,
    pile_keys=_pile_keys,
    destinations=common.DESTINATIONS | {CELL: _("to a free cell")},
    refusals={
        **common.RED_ON_BLACK,
        **common.STAYS_HOME,
        Reason.NOT_A_RUN: _(
            "This card is covered. Only cards in order, red and black by turns, move together."
        ),
        Reason.CELL_TAKEN: _("That cell is taken. A free cell holds one card."),
        Reason.RUN_TOO_LONG: lambda limit: ngettext(
            "You can move only %(limit)s card at once now. Empty a cell or a column.",
            "You can move only %(limit)s cards at once now. Empty a cell or a column.",
            limit,
        ),
        Reason.RUN_TOO_LONG_FOR_EMPTY: lambda limit: ngettext(
            "You can move only %(limit)s card into an empty column now.",
            "You can move only %(limit)s cards into an empty column now.",
            limit,
        ),
    },
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=617,
)
