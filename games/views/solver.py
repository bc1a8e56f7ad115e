"""The solver page: its form, and the table on which a solution is stepped through."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt

from accounts.lib.repeats import form_page
from games.advice.solver_form import VARIANT, FieldError, Study, shortest_form, study
from games.engine.notation import write_columns
from games.reading.dialects import RULES
from games.records.seen_solutions import remember_studied
from games.rendering.viewer import as_text, asked_step, ending, viewer
from games.solver.catalogue import catalogue
from games.text import messages

FIELDS = ("hand", "board", "solution")
LONGEST_QUERY = 5000
"""Characters. A proxy takes 8 KB."""


@csrf_exempt  # It changes nothing that belongs to anybody.
@form_page
def solver(request: HttpRequest) -> HttpResponse:
    form = request.POST if request.method == "POST" else request.GET
    given = {name: form.get(name, "") for name in FIELDS}
    if given["hand"].strip() and given["board"].strip() and form.get("newer") in ("hand", "board"):
        given["board" if form["newer"] == "hand" else "hand"] = ""
    if "solve" in form and given["solution"].split() == form.get("checked", "").split():
        given["solution"] = ""  # It belongs to the last question, and is out of sight below.
    # Only the page's own form says which is newer. A program that posts gets its answer at once.
    if "newer" in request.POST and (query := _as_query(given)):
        return redirect(f"{request.path}?{query}")
    context: dict[str, Any] = {
        "given": given,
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
        result = study(request, given["hand"], given["board"], given["solution"])
    except FieldError as error:
        return render(request, "games/solver/page.html", context | {"error": error}, status=400)

    if result.hand:  # So that tabs and the browser's history tell one answer from another.
        names = {"game": gettext("FreeCell solver"), "hand": result.hand}
        context["title"] = gettext("%(game)s, hand #%(hand)s") % names
    response = render(
        request, "games/solver/page.html", context | _viewer(result, form.get("step", ""))
    )
    if result.table_hand and result.replay.won:
        remember_studied(request, response, VARIANT, result.hand)
    return response


def _as_query(given: dict[str, str]) -> str:
    """The text as it was typed, if that fits. Empty if no form of it does."""

    def fitting(fields: dict[str, str]) -> str:
        query = urlencode({name: text for name, text in fields.items() if text})
        return query if len(query) <= LONGEST_QUERY else ""

    try:
        return fitting(given) or fitting(shortest_form(*given.values()))
    except FieldError:
        return ""


def _viewer(result: Study, step: str) -> dict[str, Any]:
    replay, known = result.replay, catalogue(VARIANT)
    last = ending(is_won=True) if replay.won else replay.error
    hand = result.table_hand
    shown = asked_step(step, len(replay.moves) if replay.error else 0)  # Where it goes wrong.
    return viewer(VARIANT, hand, replay.positions, replay.moves, shown, last) | {
        "result": result,
        "hand": result.hand,
        "par": known.pars[hand],
        "difficulty": messages.difficulty(known.levels[hand]),
        "text": as_text(result.hand, replay.positions, replay.moves),
    }
