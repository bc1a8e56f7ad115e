"""The solver page: its form, and the table on which a solution is stepped through."""

from dataclasses import asdict, fields, replace
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt

from freecell_site.lib.repeats import form_page
from games.advice.solver_form import (
    ASK,
    VARIANT,
    FieldError,
    Question,
    Study,
    shortest_form,
    study,
    without_leftovers,
)
from games.engine.notation import write_columns
from games.reading.dialects import RULES
from games.records.seen_solutions import remember_studied
from games.rendering.viewer import as_text, asked_step, ending, viewer
from games.solver.catalogue import catalogue
from games.text import messages

LONGEST_QUERY = 5000
"""Characters. A proxy takes 8 KB."""


# Another site's post comes without the visitor's cookies, and its link shows them the solution.
@csrf_exempt
@form_page
def solver(request: HttpRequest) -> HttpResponse:
    form = request.POST if request.method == "POST" else request.GET
    question = _question(form)
    # Only the page's own form says which is newer. A program that posts gets its answer at once.
    if "newer" in request.POST and (query := _as_query(question)):
        return redirect(f"{request.path}?{query}")
    given = asdict(question)
    context: dict[str, Any] = {
        "given": given,
        "asked": question.start,
        "sample_board": write_columns(RULES.deal(1)),
        "sample_moves": "3a 32 7b …",
        "title": gettext("FreeCell solver: any hand or position, move by move"),
        "description": gettext(
            "Type a FreeCell hand number or paste a position, and get a checked solution to step "
            "through or copy. You can check your own solution too."
        ),
    }
    if request.method != "POST" and not any(given.values()):
        return render(request, "games/solver/page.html", context)
    try:
        result = study(request, question)
    except FieldError as error:
        return render(request, "games/solver/page.html", context | {"error": error}, status=400)

    if result.hand:  # So that tabs and the browser's history tell one answer from another.
        names = {"game": gettext("FreeCell solver"), "hand": result.hand}
        context["title"] = gettext("%(game)s, hand #%(hand)s") % names
    response = render(
        request, "games/solver/page.html", context | _viewer(result, form.get("step", ""))
    )
    # The solution of a position from a hand's play gives that hand away too.
    if result.start.origin and result.replay.won and request.method != "HEAD":
        remember_studied(request, response, VARIANT, result.start.origin)
    return response


def _question(form: QueryDict) -> Question:
    question = Question(*(form.get(field.name, "") for field in fields(Question)))
    if question.hand.strip() and question.board.strip() and form.get("newer") in ("hand", "board"):
        question = replace(question, **{"board" if form["newer"] == "hand" else "hand": ""})
    checked = form.get("checked", "")
    if "solve" in form and question.solution.split() == checked.split():
        question = replace(question, solution="")  # It is out of sight below that button.
    if "asked" in form or checked:
        question = without_leftovers(question, form.get("asked", ""), checked)
    if "newer" in form and question.board.strip() and not question.way:
        question = replace(question, way=ASK)
    return question


def _as_query(question: Question) -> str:
    """The text as it was typed, if that fits. Empty if no form of it does."""

    def fitting(question: Question) -> str:
        query = urlencode({name: text for name, text in asdict(question).items() if text})
        return query if len(query) <= LONGEST_QUERY else ""

    try:
        return fitting(question) or fitting(shortest_form(question) or question)
    except FieldError:
        return ""


def _viewer(result: Study, step: str) -> dict[str, Any]:
    replay, known = result.replay, catalogue(VARIANT)
    unfinished = gettext("The solution stops here.") if replay.error else ""
    last = ending(is_won=True) if replay.won else unfinished
    hand = result.table_hand
    shown = asked_step(step, len(replay.moves) if replay.error else 0)  # Where it goes wrong.
    return viewer(VARIANT, hand, replay.positions, replay.moves, shown, last) | {
        "result": result,
        "hand": result.hand,
        "par": known.pars[hand],
        "difficulty": messages.difficulty(known.levels[hand]),
        "text": as_text(result.hand, replay.positions, replay.moves),
    }
