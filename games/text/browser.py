"""The words that the page's script needs with no server to ask. It fills in the `%(name)s`."""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.cards import DECK
from games.kinds import game_of
from games.solver.catalogue import LEVELS, LOST, UNGRADED
from games.text import hints, messages
from games.text.names import page_title

Plural = dict[str, str | list[str]]
PLURAL_NUMBERS = 200
"""Beyond these, a number takes the form of the one with its last two digits in the last hundred."""

UNRANKED = _("With help, your time will not count against others.")
WITH_BONUS = _("Points: %(points)s + %(bonus)s for speed")


def browser_words(variant: str) -> dict[str, str | Plural]:
    game = game_of(variant)
    return {
        **{
            reason.name: _plural(partial(messages.unfilled_refusal, game, reason))
            for reason in messages.reasons(game)
        },
        **{f"level-{level}": messages.difficulty(level) for level in (*LEVELS, UNGRADED, LOST)},
        **_spoken_words(),
        **{key: str(text) for key, text in game.words.items() if key not in hints.TURNS},
        "noHint": gettext("With no connection there is no move to suggest."),
        "unranked": str(UNRANKED),
        "bonus": str(WITH_BONUS),
        "checking": gettext("Checking…"),
        "lostHand": messages.lost_hand(variant, "%(hand)s"),
        "moves": _plural(messages.moves_word),
        # Translators, on these: What "Can I win?" shows under the cards.
        "watch-off": gettext("“Can I win?” is on"),
        "watch-thinking": gettext("Thinking…"),
        "watch-winnable": gettext("Can be won"),
        "watch-lost": gettext("Can no longer be won"),
        "watch-offline": gettext("“Can I win?” needs the internet"),
        "watch-unknown": gettext("The computer cannot tell if it can be won"),
        # Translators, on these: Says why a win has not been counted yet.
        "noConnection": gettext("No connection") + ".",
        "noSaving": gettext("The site cannot save wins just now."),
        "noCookies": gettext("Allow cookies for this site, or it cannot count your wins."),
        # Translators: Leads to the unfinished game that waits.
        "backTo": gettext("Back to hand #%(hand)s"),
        "homeTitle": page_title(variant, None),
        "handTitle": page_title(variant, "%(hand)s"),
        "earlier": gettext("Earlier hands"),
        "later": gettext("Later hands"),
        "solvedMark": gettext("Won"),
        "given-upMark": gettext("Given up"),
        # Translators: The lowest number among the hands that the player has not won.
        "unsolved": gettext("First not yet won: #%(hand)s"),
        "endsStreak": _plural(messages.ends_streak),
        "moveEndsStreak": _plural(messages.move_ends_streak),
    }


def hint_words(variant: str) -> dict[str, object]:
    """For the coach's script, which a table fetches at the first input."""
    game = game_of(variant)
    words = {
        **hints.words(game),
        **{f"to-{kind}": str(text) for kind, text in game.destinations.items()},
        **{key: str(text) for key, text in game.words.items() if key in hints.TURNS},
        "wentBack": _plural(hints.taken_back),
    }
    return {"words": words, "objects": list(map(hints.as_object, DECK))}


def _plural(text_for: Callable[[int], str]) -> str | Plural:
    """Each number's form is sent, so the browser needs no language's rule."""
    texts = [text_for(number) for number in range(PLURAL_NUMBERS)]
    forms = list(dict.fromkeys(texts))
    choice = "".join(str(forms.index(text)) for text in texts)
    return {"forms": forms, "choice": choice} if len(forms) > 1 else forms[0]


def _spoken_words() -> dict[str, str]:
    return {
        # Translators, on these: A screen reader says this. Cards and piles come in their
        # dictionary form, such as "7 of hearts" and "Column 3".
        "moved": gettext("%(card)s to %(pile)s."),
        "run": gettext("%(card)s and its run to %(pile)s."),
        "home": gettext("To the foundations: %(cards)s."),
        "manyHome": gettext("Cards sent to the foundations: %(number)s."),
        "undo": gettext("Undone."),
        "restart": gettext("Back at the deal."),
        "takenBack": gettext("Your game is back."),
        "dealt": gettext("Hand #%(number)s is dealt."),
        "won": gettext("You won!"),
        "picked": gettext("Picked up: %(card)s."),
        "targets": gettext("It can go to: %(piles)s."),
        "dropped": gettext("Put back."),
        "empty": gettext("%(pile)s: empty"),
        "found": gettext("%(card)s: %(pile)s. Cards on it: %(number)s."),
        "unseen": gettext("%(card)s: not in view."),
    }
