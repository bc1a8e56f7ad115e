"""The words of a hint. games/client/solver/words.js puts them together in the same way."""

from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.engine.cards import DECK, Card
from games.engine.play import Play
from games.engine.position import COLUMN, STOCK, TURN, Move, Position
from games.kinds.game import Game
from games.solver.blame import Blame
from games.solver.hint_log import Source, task_stage
from games.solver.reasons import Why
from games.text.names import card_name

TURNS = "take", "took", "turnOver"
"""The keys of a game's words for using the stock."""

_REASONS = {
    # Translators, on these: Ends a hint, after the move and a colon. Up to 45 letters
    # with the card's name. Write %(card)s or %(object)s, as your grammar needs.
    "wins": _("that wins the game"),
    "turns-over": _("that turns a card over"),
    "empties-column": _("that empties a column"),
    "frees-for-home": _("then the %(card)s can go up"),
    "next-home": _("the %(card)s will follow it"),
    "frees-cell": _("that frees a cell"),
    "extends-run": _("the %(card)s can go on this run"),
    "makes-base": _("the %(card)s can go on top"),
    "frees": _("that frees the %(card)s"),
    "makes-room": _("that makes room for the %(card)s"),
    "digs": _("that helps dig out the %(object)s"),
    "seats-king": _("a new run can grow on a King"),
    "towards-turning": _("that soon lets you turn a card over"),
    "towards-emptying": _("that soon lets you empty a column"),
    "goes-home": _("one more card is in its place"),
    "orders": _("that puts the cards in order"),
    "prepares": _("that prepares the next moves"),
}
"""Those that any game may give. The kinds are in games/solver/reasons.py."""

_SENTENCES = {
    # Translators: A hint: the move, then why it is good.
    "hint": _("%(move)s: %(reason)s."),
    # Translators, on these: A hint's move. The cards are in their form as objects.
    "onCard": _("the %(object)s on the %(base)s"),
    "inGap": _("the %(object)s into an empty column"),
    "toPlace": _("the %(object)s %(place)s"),
    # Translators: Before a hint that the computer has not proved.
    Source.GUESS: _("A guess. %(hint)s"),
    Source.PEEKS: _("%(hint)s The computer looked under the hidden cards."),
    # Translators, on these: Said where a moment from a review is tried.
    "find": _("Find the better move. Your time will not count against others."),
    "found": _("You found it! Now play on."),
    "notFound": _("The computer has another move in mind. Undo and try again, or press Hint."),
}

_OBJECTS = (
    # Translators, on these: The card as an object, as in "put the Ace of clubs".
    pgettext_lazy("object", "Ace of clubs"), pgettext_lazy("object", "Ace of diamonds"),
    pgettext_lazy("object", "Ace of hearts"), pgettext_lazy("object", "Ace of spades"),
    pgettext_lazy("object", "2 of clubs"), pgettext_lazy("object", "2 of diamonds"),
    pgettext_lazy("object", "2 of hearts"), pgettext_lazy("object", "2 of spades"),
    pgettext_lazy("object", "3 of clubs"), pgettext_lazy("object", "3 of diamonds"),
    pgettext_lazy("object", "3 of hearts"), pgettext_lazy("object", "3 of spades"),
    pgettext_lazy("object", "4 of clubs"), pgettext_lazy("object", "4 of diamonds"),
    pgettext_lazy("object", "4 of hearts"), pgettext_lazy("object", "4 of spades"),
    pgettext_lazy("object", "5 of clubs"), pgettext_lazy("object", "5 of diamonds"),
    pgettext_lazy("object", "5 of hearts"), pgettext_lazy("object", "5 of spades"),
    pgettext_lazy("object", "6 of clubs"), pgettext_lazy("object", "6 of diamonds"),
    pgettext_lazy("object", "6 of hearts"), pgettext_lazy("object", "6 of spades"),
    pgettext_lazy("object", "7 of clubs"), pgettext_lazy("object", "7 of diamonds"),
    pgettext_lazy("object", "7 of hearts"), pgettext_lazy("object", "7 of spades"),
    pgettext_lazy("object", "8 of clubs"), pgettext_lazy("object", "8 of diamonds"),
    pgettext_lazy("object", "8 of hearts"), pgettext_lazy("object", "8 of spades"),
    pgettext_lazy("object", "9 of clubs"), pgettext_lazy("object", "9 of diamonds"),
    pgettext_lazy("object", "9 of hearts"), pgettext_lazy("object", "9 of spades"),
    pgettext_lazy("object", "10 of clubs"), pgettext_lazy("object", "10 of diamonds"),
    pgettext_lazy("object", "10 of hearts"), pgettext_lazy("object", "10 of spades"),
    pgettext_lazy("object", "Jack of clubs"), pgettext_lazy("object", "Jack of diamonds"),
    pgettext_lazy("object", "Jack of hearts"), pgettext_lazy("object", "Jack of spades"),
    pgettext_lazy("object", "Queen of clubs"), pgettext_lazy("object", "Queen of diamonds"),
    pgettext_lazy("object", "Queen of hearts"), pgettext_lazy("object", "Queen of spades"),
    pgettext_lazy("object", "King of clubs"), pgettext_lazy("object", "King of diamonds"),
    pgettext_lazy("object", "King of hearts"), pgettext_lazy("object", "King of spades"),
)  # fmt: skip


def words(game: Game) -> dict[str, str]:
    moves = {f"own-{kind}": text for kind, text in game.hinted_moves.items()}
    return {
        key: str(text) for key, text in (_REASONS | moves | {**game.reasons} | _SENTENCES).items()
    }


def hint(game: Game, position: Position, move: Move, why: Why, source: Source) -> str:
    said = words(game)
    card = why.card or 0
    reason = said[why.kind] % {"card": card_name(card), "object": as_object(card)}
    text = said["hint"] % {"move": capfirst(move_words(game, position, move)), "reason": reason}
    return said[source] % {"hint": text} if source in said else text


def as_object(card: Card) -> str:
    return str(_OBJECTS[card % len(DECK)])


def move_words(game: Game, position: Position, move: Move) -> str:
    if move == TURN:
        return str(game.words["take" if position[STOCK] else "turnOver"])
    card, there = as_object(position.lead_card(move)), position[move.target][-1:]
    if (own := game.hinted_moves.get(move.target[0])) or move.target[0] == COLUMN:
        text = own or _SENTENCES["onCard" if there else "inGap"]
        return text % {"object": card, "base": "".join(map(as_object, there))}
    names = {"number": move.target[1:], "card": "".join(map(card_name, there))}
    place = game.destinations[move.target[0]] % names
    return _SENTENCES["toPlace"] % {"object": card, "place": place}


def how_it_was_lost(blame: Blame, number: int) -> str:
    texts = {
        # Translators, on these: Follows "Can no longer be won". Up to 35 letters.
        Blame.MISTAKE: gettext("Move %(number)s was a mistake."),
        Blame.LUCK: gettext("Move %(number)s was bad luck."),
        Blame.COMPUTER: gettext("Hint guessed wrong at move %(number)s."),
        Blame.UNKNOWN: gettext("It was lost at move %(number)s."),
    }
    return texts[blame] % {"number": number}


def lost_since(number: int) -> str:
    # Translators: Follows "Can no longer be won": the game could be won at that move.
    return gettext("It still could at move %(number)s.") % {"number": number}


def no_way_back() -> str:
    return gettext("The computer found no way back.")


def no_hint() -> str:
    return gettext("The computer has no move to suggest. Try undoing a few moves.")


def taken_back(moves: int) -> str:
    return ngettext("%(moves)s move taken back.", "%(moves)s moves taken back.", moves)


def task(play: Play) -> str:
    """What to say, if anything, where a moment from a review is being tried."""
    return str(_SENTENCES.get(task_stage(play), ""))
