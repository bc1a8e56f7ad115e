"""Each game's lesson. `python -m tests.tuning.lessons` finds such hands."""

from django.utils.translation import gettext_lazy as _

from games.engine.position import TURN, Move
from games.lessons.lesson import Lesson

# Translators: Ends a lesson. Hint is the button.
_FAREWELL = _("Now you know the rules. Play on by yourself. If you are stuck, press Hint.")

_FREECELL = Lesson(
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
                "The aim is to get every card to the gold foundations. Free the Ace: it goes "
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
    _FAREWELL,
    "1a13813611616146124227424135716816512642b12C13D14313722c12712d14214318A15425117327D1121",
)

_KLONDIKE = Lesson(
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
                "The aim is to get every card to the gold foundations. An Ace lies under "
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
        (
            TURN,
            _(
                "Tap the stock again. When it runs out, a tap turns the waste over, as often as "
                "you like."
            ),
        ),
        (
            Move("t4", "f3"),
            _(
                "A foundation takes one suit, from Ace to King. The Two went by itself: add "
                "the Three."
            ),
        ),
    ),
    _FAREWELL,
    "461741243ss1ss1ss1w21ss1ss1ss1ss1wC1ss1w51ss1ss1ss1ss1w21ss1ss1ss1321ss1w31ss1ss1ss1w41ss1"
    "ss1ss1w11613631731573511631531w61ss1ss1w21ss1ss1wC1ss1ss1ss1w41wB1w11ss1w11ss1ss1ss1ss1w41"
    "7426C1ss1w21w21wC1",
)

_SPIDER = Lesson(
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
            _(
                "A whole run, from King to Ace, leaves the table by itself. Eight of them win the "
                "game."
            ),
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
    ),
    _FAREWELL,
    "23217115161362132331223526103163253235b311571971951871981621785794272621867082ss1161137369"
    "30181160b281583ss1871847498451831851421732471949671676ss1041091041091641963494263687262828"
    "27952150351115212101418615141a857381934ss196142175175a96179839137843171919a47132293c264471"
    "69798887957c14a50a02b46b38c70c",
)

LESSONS = {"freecell": _FREECELL, "klondike": _KLONDIKE, "spider": _SPIDER}
