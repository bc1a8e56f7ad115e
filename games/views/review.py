"""A player's review of their own finished game, which waits its turn on the solver's queue."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any
from urllib.parse import quote
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from freecell_site.lib.rate_limits import is_allowed
from freecell_site.lib.task_queue import publish
from games.advice.searches import ABANDONED_AFTER
from games.engine.packing import MOVE_WIDTH, unpack_moves
from games.models import Result, Review
from games.move_requests import TableState
from games.records.carrying_on import carried_id
from games.records.seen_solutions import remember_studied
from games.rendering.graph import graph
from games.rendering.page import PageOptions, render_page
from games.rendering.viewer import Note, asked_step, ending, positions_along, viewer
from games.solver.hint_log import Source, with_leg
from games.solver.review import Findings, Moment
from games.solver.search import Verdict
from games.state.outcome import Outcome
from games.state.tokens import Attempt, now_ms
from games.tasks import review_result
from games.text import hints
from games.text import review as words
from games.text.names import page_title


def own_result(view: Callable[[HttpRequest, Result], HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @never_cache
    @wraps(view)
    def find(request: HttpRequest, play_id: str) -> HttpResponse:
        player = current_player(request)
        result = player.results.filter(play_id=UUID(play_id)).first() if player else None
        if result:
            return view(request, result)
        if request.user.is_authenticated:
            return render(request, "games/missing/no_such_link.html", status=404)
        # The same for every id, so that a stranger cannot tell which games exist.
        context = {"after_sign_in": quote(request.get_full_path())}
        return render(request, "games/missing/signed_out.html", context, status=404)

    return find


@own_result
def review(request: HttpRequest, result: Result) -> HttpResponse:
    stored = _review_of(result) or _start(request, result)
    findings = Findings.read(stored.findings if stored else {})
    step = request.GET.get("step", "")
    context = {"result": result, "title": page_title(result.variant, result.hand), "review": stored}
    way = request.GET.get("way", "")
    if (moment := _moment_at(findings, way)) or (way == "all" and result.won and findings.line):
        page = "games/viewer/way.html"
        context |= {"given": {"way": way}} | _computers_way(result, findings, moment, step)
    else:
        page, context = "games/viewer/review.html", context | _whole_game(result, findings, step)
    response = render(request, page, context)
    if findings.moments and not result.won:
        remember_studied(request, response, result.variant, result.hand)
    return response


@own_result
def carry_on(request: HttpRequest, result: Result) -> HttpResponse:
    """A play of its own, so the result stands. Its id is fixed, so it can earn XP only once, and
    not at all if the game was won."""
    stored = _review_of(result)
    findings = Findings.read(stored.findings if stored else {})
    asked = request.GET.get("moment")
    moment = _moment_at(findings, asked) if asked else words.turning_point(findings)
    is_undecided = stored and stored.is_done and findings.verdict == Verdict.UNKNOWN
    if not moment and (asked or not is_undecided):
        return redirect("review", result.play_id.hex)

    cursor = moment.cursor if moment else result.moves
    play = result.start.following(result.log[: cursor * MOVE_WIDTH], cursor)
    play = replace(play, helped=True, elapsed_ms=result.elapsed_ms, hints=result.hints)
    notice = gettext("Carry on from here. Your time will not count against others.")
    if moment:
        play = replace(play, plan=moment.line)
    if moment and moment.faults_a_move:
        play = with_leg(play, Source.TASK, tuple(unpack_moves(moment.answers)))
        notice = hints.task(play)
    now, play_id = now_ms(), result.play_id if result.won else carried_id(result)
    attempt = Attempt(play, now - play.elapsed_ms, now, play_id.hex)
    url = reverse("hand", args=[play.variant, play.hand])
    options = PageOptions(form_url=url, slot=f"retry-{result.play_id.hex}-{cursor}")
    return render_page(request, TableState(attempt, Outcome(play, notice)), play.hand, options)


def _moment_at(findings: Findings, cursor: str) -> Moment | None:
    return next((moment for moment in findings.moments if str(moment.cursor) == cursor), None)


def _review_of(result: Result) -> Review | None:
    stored = Review.objects.filter(result=result).first()
    if stored and not stored.is_done and timezone.now() - stored.created_at > ABANDONED_AFTER:
        stored.delete()
        return None
    return stored


def _start(request: HttpRequest, result: Result) -> Review | None:
    if not is_allowed(request, "search"):
        return None
    stored, is_new = Review.objects.get_or_create(result=result)
    if is_new and not publish(review_result, result.pk):
        stored.delete()
        return None
    return stored


def _whole_game(result: Result, findings: Findings, step: str) -> dict[str, Any]:
    variant, moves = result.variant, list(unpack_moves(result.log))
    positions = positions_along(result.start, moves)
    notes, moments = {}, []
    for moment in findings.moments:
        played = moves[moment.cursor] if moment.faults_a_move else None
        notes[moment.cursor] = Note(words.question(moment), played)
        happened = words.what_happened(variant, positions[moment.cursor], played, moment)
        moments.append({"found": moment, "title": words.title(moment), "happened": happened})
    first = words.turning_point(findings) or next(iter(findings.moments), None)
    at, play = (
        asked_step(step, first.cursor if first else 0),
        replace(result.start, position=positions[-1]),
    )
    shown = viewer(
        variant, result.hand, positions, moves, at, ending(result.won), len(moves), notes
    )
    shown["film"]["distances"] = findings.distances
    return shown | {
        "findings": findings,
        "headline": words.headline(play, findings),
        "remark": words.remark(play, findings),
        "first": first,
        "moments": moments,
        "graph": graph(findings, len(moves)),
    }


def _computers_way(
    result: Result, findings: Findings, moment: Moment | None, step: str
) -> dict[str, Any]:
    """The player's moves up to the moment, and the computer's from there or from the deal."""
    cursor, line = (moment.cursor, moment.line) if moment else (0, findings.line)
    moves = [*list(unpack_moves(result.log))[:cursor], *unpack_moves(line)]
    positions, at = positions_along(result.start, moves), asked_step(step, cursor)
    notes = {}
    if moment:
        better = words.better_move(result.variant, positions[cursor], moves[cursor], moment)
        notes[cursor] = Note(better)
    shown = viewer(result.variant, result.hand, positions, moves, at, ending(True), cursor, notes)
    return shown | {"cursor": cursor}
