"""What the table says to the player."""

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext, npgettext, pgettext
from django.utils.translation import gettext_lazy as _

from games.engine.cards import CODE
from games.engine.deals import FIRST_HAND, LAST_HAND
from games.engine.position import STOCK, TURN, Move, Position
from games.engine.rules import IllegalMoveError, Reason
from games.kinds import variant_info
from games.kinds.game import Game, Refusal
from games.solver.catalogue import LOST, UNGRADED
from games.text.names import LEVEL_NAMES, card_name

_REFUSALS: dict[Reason, Refusal] = {
    Reason.NO_SUCH_MOVE: _("That move is not possible."),
    Reason.NOWHERE_TO_GO: _("This card has nowhere to go yet."),
    Reason.LOG_FULL: lambda limit: ngettext(
        "A game holds at most %(limit)s move. Undo some, or restart.",
        "A game holds at most %(limit)s moves. Undo some, or restart.",
        limit,
    ),
}
"""Those of any game."""

# Translators: The card's name is in its dictionary form; the place is like "to column 3".
_CARD_TO_PLACE = _("the %(card)s %(place)s")


def reasons(game: Game) -> list[Reason]:
    return [*_REFUSALS, *game.refusals]


def refusal(game: Game, error: IllegalMoveError) -> str:
    return unfilled_refusal(game, error.reason, error.limit) % {"limit": grouped(error.limit)}


def unfilled_refusal(game: Game, reason: Reason, limit: int) -> str:
    text = game.refusals.get(reason) or _REFUSALS[reason]
    return text(limit) if callable(text) else str(text).replace("%", "%%")


def moves_word(moves: int) -> str:
    # Translators: Follows a number, as in "45 moves".
    return npgettext("after a number", "move", "moves", moves)


def describe_move(game: Game, position: Position, move: Move) -> str:
    """As advice. A move that somebody has made is for `report_move`."""
    if move == TURN:
        return str(game.words["take" if position[STOCK] else "turnOver"])
    return _CARD_TO_PLACE % {
        "card": card_name(position.lead_card(move)),
        "place": _destination(game, position, move),
    }


def report_move(game: Game, position: Position, move: Move) -> str:
    """In the past tense."""
    if move == TURN and position[STOCK]:
        return str(game.words["took"])
    if move == TURN:
        # Translators: A move that was made, after "Move 12:".
        return gettext("the waste was turned over")
    card = position.lead_card(move)
    if CODE[card][0] in "AJK":  # Ukrainian's verb agrees with these, its masculine cards.
        # Translators: A move that was made, after "Move 12:".
        text = pgettext("an Ace, Jack or King", "the %(card)s went %(place)s")
    else:
        # Translators: A move that was made, after "Move 12:".
        text = pgettext("a Queen or a number", "the %(card)s went %(place)s")
    return text % {"card": card_name(card), "place": _destination(game, position, move)}


def _destination(game: Game, position: Position, move: Move) -> str:
    top = "".join(map(card_name, position[move.target][-1:]))
    return game.destinations[move.target[0]] % {"number": move.target[1:], "card": top}


def difficulty(level: int) -> str:
    if level == LOST:
        return gettext("An unwinnable hand")
    if level == UNGRADED:
        # Translators: Said of the deal, so it must not read as a verdict on the cards as they lie.
        return gettext("A winnable hand")
    return str(LEVEL_NAMES[level]) if level else ""


def rest_cancelled() -> str:
    return gettext("The moves that followed were not made.")


def choose_a_place() -> str:
    return gettext("Now choose where it goes, or choose it again and it will find a place.")


def lost_hand(variant: str, hand: int | str) -> str:
    usual = _("Hand #%(hand)s cannot be won, but you are welcome to try.")
    return (variant_info(variant).lost_hand or usual) % {"hand": hand}


def hand_range(last: int = LAST_HAND) -> str:
    limits = {"first": FIRST_HAND, "last": grouped(last)}
    return gettext("Hands are numbered from %(first)s to %(last)s.") % limits


def bad_token() -> str:
    return gettext("The saved game could not be read, so here is a fresh deal.")


def bad_move() -> str:
    return gettext("That move could not be understood.")


def unproven() -> str:
    return gettext("This game could not be checked, so it was not counted.")


def too_many_results(is_for_today: bool) -> str:
    if is_for_today:
        return gettext("Too many games have come from your network today. Tomorrow more can come.")
    return gettext("Too many games are coming from your network at once.")


def put_right() -> str:
    return gettext("The site could not check your last moves, so the cards have gone back.")


def wrong_clock() -> str:
    return gettext("This game’s time was recorded wrongly, so it was not counted.")


def somebody_elses() -> str:
    return gettext("This game has been counted already, for another player.")


def too_large() -> str:
    return gettext("That was too much to send at once, so nothing was changed.")


def grouped(number: int) -> str:
    return number_format(number, force_grouping=True)


def clock_time(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def ends_streak(wins: int) -> str:
    return ngettext(
        "Leaving your unfinished game ends your streak of %(streak)s win.",
        "Leaving your unfinished game ends your streak of %(streak)s wins.",
        wins,
    )


def move_ends_streak(wins: int) -> str:
    return ngettext(
        "A move here ends your streak of %(streak)s win.",
        "A move here ends your streak of %(streak)s wins.",
        wins,
    )
