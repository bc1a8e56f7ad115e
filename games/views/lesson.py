"""The table on which a newcomer is led through a game's rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.kinds import GAMES
from games.lessons import guide_learner, lesson_start, progress
from games.move_requests import TableState, apply_form
from games.records.last_played import last_variants
from games.rendering.page import STORED, PageOptions, anonymous_request, render_page
from games.text import messages
from games.views.play import answer_form, with_table_headers

_DEALS = {"menu", "random", "number", "next"}


@csrf_exempt  # As for any table.
@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HttpRequest, game: str) -> HttpResponse:
    if request.method == "POST":
        return with_table_headers(request, _play(request, game))
    return with_table_headers(request, render_lesson(request, game, "stored" in request.GET))


def render_lesson(request: HttpRequest, game: str, is_stored: bool) -> HttpResponse:
    request = anonymous_request(request, reverse("lesson", args=[game])) if is_stored else request
    state = guide_learner(GAMES[game].lesson, lesson_start(GAMES[game].lesson))
    options = _page_options(request, game, state, is_stored)
    return render_page(request, state, GAMES[game].lesson.hand, options)


def _play(request: HttpRequest, game: str) -> HttpResponse:
    """No other hand is dealt here, so no game is ever given up."""
    its_lesson = GAMES[game].lesson
    verbs = {text.partition(" ")[0] for text in request.POST.getlist("do")}
    if verbs & _DEALS:
        return redirect("table", last_variants(request)[game])
    if "again" in verbs:
        return redirect("lesson", game)
    state = apply_form(request, its_lesson.variant, its_lesson.hand)
    if state.problem == "token" or state.attempt.play.hand != its_lesson.hand:
        state = lesson_start(its_lesson, messages.bad_token(), "token")
    state = guide_learner(its_lesson, state)
    options, status = _page_options(request, game, state), 400 if state.problem else 200
    return answer_form(request, state, its_lesson.hand, options, status)


def _page_options(
    request: HttpRequest, game: str, state: TableState, is_stored: bool = False
) -> PageOptions:
    page = {
        "lesson": GAMES[game].lesson,
        **progress(GAMES[game].lesson, state),
        "own_variant": last_variants(request)[game],
        "title": gettext("%(game)s: a first lesson") % {"game": GAMES[game].name},
        **(STORED if is_stored else {}),
    }
    return PageOptions(
        "games/play/lesson.html",
        reverse("lesson", args=[game]),
        page,
        slot=GAMES[game].lesson.save_key,
    )
