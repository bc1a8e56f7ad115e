"""The table on which a newcomer is led through a game's rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.engine.variants import VARIANTS
from games.lessons.hands import LESSONS
from games.lessons.leading import first_turn, led, progress
from games.move_requests import Turn, take_turn
from games.records.last_played import last_variants
from games.rendering.page import STORED, Occasion, as_nobody, render_page
from games.text import messages
from games.text.names import FAMILY_NAMES, family
from games.views.play import answer_form, as_sent

_DEALS = {"menu", "random", "number", "next"}


@csrf_exempt  # As for any table.
@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HttpRequest, game: str) -> HttpResponse:
    if request.method == "POST":
        return as_sent(request, _play(request, game))
    return as_sent(request, render_lesson(request, game, "stored" in request.GET))


def render_lesson(request: HttpRequest, game: str, is_stored: bool) -> HttpResponse:
    request = as_nobody(request, reverse("lesson", args=[game])) if is_stored else request
    turn = led(LESSONS[game], first_turn(LESSONS[game]))
    occasion = _occasion(request, game, turn, is_stored)
    return render_page(request, turn, LESSONS[game].hand, occasion)


def _play(request: HttpRequest, game: str) -> HttpResponse:
    """No other hand is dealt here, so no game is ever given up."""
    its_lesson = LESSONS[game]
    verbs = {text.partition(" ")[0] for text in request.POST.getlist("do")}
    if verbs & _DEALS:
        return redirect("table", last_variants(request)[game])
    if "again" in verbs:
        return redirect("lesson", game)
    turn = take_turn(request, its_lesson.variant, its_lesson.hand)
    if turn.problem == "token" or turn.game.play.hand != its_lesson.hand:
        turn = first_turn(its_lesson, messages.bad_token(), "token")
    turn = led(its_lesson, turn)
    occasion, status = _occasion(request, game, turn), 400 if turn.problem else 200
    return answer_form(request, turn, its_lesson.hand, occasion, status)


def _occasion(request: HttpRequest, game: str, turn: Turn, is_stored: bool = False) -> Occasion:
    page = {
        "lesson": LESSONS[game],
        **progress(LESSONS[game], turn),
        "own_variant": last_variants(request)[game],
        "variants": [variant for variant in VARIANTS if family(variant) == game],
        "title": gettext("%(game)s: a first lesson") % {"game": FAMILY_NAMES[game]},
        **(STORED if is_stored else {}),
    }
    return Occasion(
        "games/play/lesson.html", reverse("lesson", args=[game]), page, slot=LESSONS[game].save_key
    )
