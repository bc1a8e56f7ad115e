"""The words of a review."""

from django.utils.translation import gettext, ngettext

from games.engine.play import Play
from games.engine.position import Move, Position
from games.kinds import game_of
from games.solver.blame import Blame
from games.solver.catalogue import is_known_lost
from games.solver.hint_log import Source
from games.solver.reasons import Why
from games.solver.review import LEAST_SAVING, Findings, Kind, Moment
from games.solver.search import Verdict
from games.text import hints, messages


def headline(play: Play, findings: Findings) -> str:
    """Of a review that is done."""
    if play.is_won:
        if findings.moments or findings.needless_moves >= LEAST_SAVING:
            return gettext("You won, and there was a shorter way")
        return gettext("You won, with hardly a needless move")
    if findings.verdict == Verdict.WINNABLE:
        return gettext("You could still have won")
    if findings.verdict == Verdict.UNKNOWN:
        return gettext("The computer could not decide")
    if ending := turning_point(findings):
        return title(ending)
    return gettext("This game can no longer be won")


def remark(play: Play, findings: Findings) -> str:
    """Under the headline, where no moment explains it."""
    if is_known_lost(play.variant, play.hand):
        return messages.lost_hand(play.variant, play.hand)
    if play.is_won and not findings.moments and findings.needless_moves >= LEAST_SAVING:
        return _shorter_by(findings.needless_moves)
    if findings.verdict == Verdict.UNKNOWN:
        # Translators: "It" is the computer.
        return gettext(
            "It ran out of time or is busy. There may still be a way to win. You can try again "
            "later."
        )
    if findings.verdict == Verdict.LOST and not turning_point(findings):
        return gettext("The computer found no way to win, even by taking moves back.")
    return ""


def turning_point(findings: Findings) -> Moment | None:
    return next((moment for moment in findings.moments if moment.kind != Kind.DETOUR), None)


def title(moment: Moment) -> str:
    if moment.kind in set(Blame):
        return hints.how_it_was_lost(Blame(moment.kind), moment.cursor + 1).removesuffix(".")
    texts: dict[str, str] = {
        Kind.LOST_LATER: gettext("The game could still be won before move %(number)s"),
        Kind.GAVE_UP: gettext("At move %(number)s there was still a win"),
        Kind.DETOUR: gettext("At move %(number)s there was a shorter way"),
    }
    return texts[moment.kind] % {"number": moment.cursor + 1}


def what_happened(variant: str, position: Position, played: Move | None, moment: Moment) -> str:
    if played is None:
        return ""
    own = messages.report_move(game_of(variant), position, played)
    causes: dict[str, str] = {
        Blame.MISTAKE: gettext("The cards in sight showed a better move."),
        Blame.LUCK: gettext("Only the hidden cards made that a losing move."),
        Blame.COMPUTER: gettext("That was the computer’s guess, so it is no mistake of yours."),
        # Translators: "It" is the move that the heading names.
        Kind.DETOUR: ngettext(
            "It and the next few moves made the game %(moves)s move longer.",
            "It and the next few moves made the game %(moves)s moves longer.",
            moment.saving,
        )
        % {"moves": moment.saving},
    }
    # Translators: The value is like "the 7 of hearts went to column 3".
    told = gettext("On that move, %(own)s.") % {"own": own}
    return f"{told} {causes.get(moment.kind, '')}".strip()


def _shorter_by(moves: int) -> str:
    return ngettext(
        "The computer’s way is %(moves)s move shorter.",
        "The computer’s way is %(moves)s moves shorter.",
        moves,
    ) % {"moves": moves}


def question(moment: Moment) -> str:
    """Under the moment's position. The answer is a step away, so that it can be looked for."""
    text = gettext("Before move %(number)s. What would you play here?")
    return text % {"number": moment.cursor + 1}


def better_move(variant: str, position: Position, move: Move, moment: Moment) -> str:
    source = Source.PEEKS if moment.peeks else Source.PROVEN
    return hints.hint(game_of(variant), position, move, Why(moment.reason, moment.card), source)
