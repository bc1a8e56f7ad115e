"""The panels that a table can end in: a win, a dead end, a lost position, a search under way."""

from django.template.loader import render_to_string

from games.kinds import game_of
from games.models import Result
from games.records.dealing import next_winnable
from games.solver.catalogue import catalogue
from games.state.outcome import Outcome
from games.state.tokens import Attempt
from games.tasks import HINT_SECONDS
from games.text import messages
from games.text.browser import WITH_BONUS


def render_advice(outcome: Outcome, is_whole_page: bool = False) -> str:
    if outcome.loss:
        return render_to_string("games/endings/lost.html", {"loss": outcome.loss})
    if outcome.pending:
        context = {"key": outcome.pending, "page": is_whole_page, "seconds": HINT_SECONDS}
        return render_to_string("games/endings/thinking.html", context)
    return ""


def render_dead_end() -> str:
    return render_to_string("games/endings/dead_end.html")


def render_win(attempt: Attempt, result: Result | None, rival: Result | None, origin: str) -> str:
    """For a page without JavaScript. `result` is None if the win could not be stored."""
    play = attempt.play
    figures = {
        "play": play,
        "play_id": attempt.play_id,
        "result": result,
        "rival": rival,
        "origin": origin,
        "difficulty": messages.difficulty(catalogue(play.variant).levels[play.hand]),
        "time": messages.clock_time(play.seconds),
        "bonus": WITH_BONUS % {"points": play.score.points, "bonus": play.score.bonus},
        "game": game_of(play.variant),
        "next_hand": next_winnable(play.variant, play.hand),
        "par": catalogue(play.variant).par(play.hand, play.autoplay),
    }
    return render_to_string("games/endings/win.html", figures)


def blank_panels(variant: str) -> dict[str, str]:
    """For the page's script, which fills in a win's figures."""
    return {
        "stuck": render_dead_end(),
        "win": render_to_string("games/endings/win.html", {"game": game_of(variant)}),
        "won": render_to_string("games/endings/won.html"),
    }
