"""Spider, as the site presents it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine.cards import KING
from games.engine.position import FOUNDATION, STOCK, TURN, Move
from games.engine.rules import Reason, Rules
from games.engine.spider import COLUMNS, DEALT, FOUNDATIONS, Spider
from games.kinds import common
from games.kinds.facts import common_facts, hidden_card_facts
from games.kinds.game import Figure, Game, VariantInfo
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan, Spot, row

_VARIANTS = {
    "spider-1": VariantInfo(
        name=_("Spider, one suit"),
        # Translators: Each full name begins a page’s title. Use words that people search for.
        full_name=_("Spider solitaire, 1 suit"),
        # Translators: Each blurb says how hard a game is, in the list of all games.
        blurb=_("Easy. With care you will win most hands."),
        # Translators: Search engines show each description under a title. Up to 160 letters.
        description=_(
            "Play Spider solitaire with 1 suit free, with no sign-up or advertising. The easiest "
            "Spider, good for beginners, with large cards and hints."
        ),
    ),
    "spider-2": VariantInfo(
        name=_("Spider, two suits"),
        full_name=_("Spider solitaire, 2 suits"),
        blurb=_("Hard: the suits get in each other’s way."),
        description=_(
            "Play Spider solitaire with 2 suits free, with no sign-up or advertising. Spades and "
            "hearts, hands that can be won, large cards and unlimited undo."
        ),
    ),
    "spider-4": VariantInfo(
        name=_("Spider, four suits"),
        full_name=_("Spider solitaire, 4 suits"),
        blurb=_("The hardest game here."),
        description=_(
            "Play Spider solitaire with 4 suits free, with no sign-up or advertising. The hardest "
            "Spider, with two full decks, hints and unlimited undo."
        ),
    ),
}

_GUIDE_DESCRIPTIONS = {
    # Translators, on these: Search engines show this under a title. Up to 160 letters.
    "rules": _(
        "The rules of Spider solitaire with 1, 2 or 4 suits, with pictures: how to build and move "
        "runs, and when to deal. With a lesson for beginners."
    ),
    "strategy": _(
        "How to win Spider solitaire with 2 or 4 suits: build in suit, work towards an empty "
        "column, and tidy up before you deal."
    ),
    "faq": _(
        "Why will the stock not deal in Spider solitaire? Can every hand be won? Short answers "
        "about the game, its points and hints, and saved games."
    ),
}

_LESSON = Lesson(
    "spider-1",
    135,
    (
        (
            Move("t1", "t7"),
            _("Put a card on a card one higher. Tap the Ten: it will go on the Jack."),
        ),
        (
            Move("t7", "t1", 2),
            _("Cards of one suit in order are a run. They move together: tap the Jack."),
        ),
        (
            Move("t7", "t6"),
            _("A face-down card turns over once you uncover it. Uncover as many as you can."),
        ),
        (
            Move("t7", "t10"),
            _("With two or four suits, a card goes on any suit, but only one suit moves together."),
        ),
        (
            Move("t5", "t1"),
            _("The aim is to build runs from King down to Ace. Add the Nine to this one."),
        ),
        (
            Move("t7", "t5"),
            _("Try to empty a column. Put the Queen on the King."),
        ),
        (
            Move("t7", "t3"),
            _("One card is left in this column. Put the Two on the Three."),
        ),
        (
            Move("t1", "t7", 4),
            _("An empty column takes any card or run. Move these four cards there."),
        ),
        (
            TURN,
            _("Short of moves? The stock deals a card to every column, as long as none is empty."),
        ),
        (Move("t2", "t3", 2), _("Now tap the Seven, and we will make a few moves for you.")),
        (
            Move("t3", "t5", 11),
            _("Tap the Jack: a run from King to Ace leaves the table. Eight of them win the game."),
        ),
    ),
    "311571971951871981621785794272621867082ss116113736930181160b281583ss1871847498451831851421"
    "732471949671676ss104109104109164196349426368726282827952150351115212101418615141a857381934"
    "ss196142175175a96179839137843171919a47132293c26447169798887957c14a50a02b46b38c70c",
    leap="171151613621323312235261031632532",
)


def _facts() -> dict[str, Any]:
    return {
        **common_facts("spider-4"),
        **hidden_card_facts("spider-4"),
        "columns": len(COLUMNS),
        "foundations": len(FOUNDATIONS),
        "dealt": DEALT,
        "deals": (Spider.deck_size - DEALT) // len(COLUMNS),
        # A percentage from Blake and Gent's Solvitaire.
        "four_suit_ceiling": 98.5,
    }


def _plans(rules: Rules) -> list[Plan]:
    """On a wide screen the stock and the finished suits go to the side."""
    stock = {STOCK: Spot(0, 0, "deals", len(COLUMNS))}
    side = {pile: Spot(0, 2.5 + place / 2) for place, pile in enumerate(FOUNDATIONS)}
    return [
        Plan(stock | row(FOUNDATIONS, 4, 0) | row(COLUMNS, 0, 2, "column"), depth=14),
        Plan(stock | side | row(COLUMNS, 3, 0, "column"), depth=14),
    ]


GAME = Game(
    slug="spider",
    # Translators: The game's name, which shares the header with two others.
    name=_("Spider"),
    full_name=_("Spider solitaire"),
    variants=_VARIANTS,
    blurb=_("A long, unhurried game: sort two decks into whole suits."),
    is_in_header=True,
    plans=_plans,
    pile_names=common.PILE_NAMES | {FOUNDATION: _("Foundation %(number)s")},
    figure=Figure(
        "suits",
        # Translators: How many suits are finished. It ends a line on a phone: 10 letters.
        _("Suits done"),
        lambda play: play.position.cards_home // KING,
        replaces_points=True,
    ),
    idle_settings=["autoplay"],
    pile_keys=lambda rules: [common.column_keys(rules), common.STOCK_KEY],
    destinations=common.DESTINATIONS,
    refusals={
        **common.FACE_DOWN,
        **common.STAYS_HOME,
        **common.STOCK_EMPTY,
        Reason.RANK_ORDER: _("Put it on a card one higher, of any suit: a Six on a Seven."),
        Reason.NOT_ONE_SUIT: _(
            "This card is covered. Only cards in order, all of one suit, move together."
        ),
        Reason.LEAVES_BY_ITSELF: _(
            "A suit goes to a foundation by itself, once it runs from King to Ace."
        ),
        Reason.FILL_COLUMNS_FIRST: _("Put a card in every empty column before you deal."),
    },
    reasons={
        # Translators, on these: Ends a hint, after the move and a colon.
        "completes-suit": _("that completes a suit"),
        "joins-suit": _("that joins cards of one suit"),
        "lengthens-run": _("that makes a longer run of one suit"),
        "fills-column": _("a deal needs every column filled"),
        "deals": _("no move turns a card over or joins a suit"),
        "stays-filled": _("any join would leave a column to refill"),
    },
    words={
        **common.STOCK_WORDS,
        **common.FACE_DOWN_WORDS,
        # Translators: A hint's move, before a colon and its reason.
        "take": _("deal a new row"),
        # Translators: The same move once it is made, after "Move 12:".
        "took": _("a new row was dealt"),
    },
    guide_descriptions=_GUIDE_DESCRIPTIONS,
    facts=_facts,
    lesson=_LESSON,
    pictured_hand=178,
    pictured_variant="spider-2",
)
