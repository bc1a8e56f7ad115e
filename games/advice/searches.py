"""Asks the solver: briefly in the request, and at length on its own queue."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import timezone

from freecell_site.lib.rate_limits import is_allowed
from freecell_site.lib.task_queue import publish
from games.advice.yielding_budget import YieldingBudget
from games.engine.play import Play
from games.engine.position import Position
from games.engine.snapshots import snapshot_of
from games.models import Search, search_key
from games.solver.advice import Advice, Adviser
from games.tasks import HINT_SECONDS, search_at_length

logger = logging.getLogger(__name__)

REQUEST_SECONDS = 0.04
ABANDONED_AFTER = timedelta(seconds=40)
"""A search that has not answered by now is taken to have run out of budget."""
LOOK_BACK = 200
"""How many of a play's latest positions are looked up among the stored searches."""


@dataclass(frozen=True)
class Answer:
    advice: Advice
    pending: str = ""
    """The key of a longer search that is under way, and may know more."""
    is_overdue: bool = False
    """Whether that search has been under way for longer than a hint waits."""


def quick_adviser(play: Play) -> Adviser:
    return Adviser(play, YieldingBudget(REQUEST_SECONDS))


def ask(
    request: HttpRequest, play: Play, with_rewind: bool = True, is_hint: bool = False
) -> Answer:
    adviser = quick_adviser(play)
    advise = adviser.advice if with_rewind else adviser.verdict
    if (advice := advise()).is_final:
        return Answer(advice)
    try:
        key = search_key(play, play.position)
        stored = _learn(adviser, (*play.earlier_positions()[-LOOK_BACK:], play.position))
        advice = advise()
        if advice.is_final or (key in stored and not is_under_way(stored[key])):
            return Answer(advice)
        if key in stored:
            return Answer(advice, key, not is_worth_a_hints_wait(stored[key]))
        return Answer(advice, key if _start(request, play, key, is_hint) else "")
    except DatabaseError as error:
        logger.error("A search could not be queued: %s", type(error).__name__)
        return Answer(advice)


def is_under_way(search: Search) -> bool:
    return not search.verdict and timezone.now() - search.created_at < ABANDONED_AFTER


def is_worth_a_hints_wait(search: Search) -> bool:
    return (
        not search.verdict and (timezone.now() - search.created_at).total_seconds() < HINT_SECONDS
    )


def _learn(adviser: Adviser, positions: Iterable[Position]) -> dict[str, Search]:
    keys = {search_key(adviser.play, position): position for position in positions}
    stored = Search.objects.in_bulk(keys)
    for key, search in stored.items():
        adviser.learn(keys[key], search.finding)
    return stored


def _start(request: HttpRequest, play: Play, key: str, is_hint: bool) -> bool:
    if not is_allowed(request, "search"):
        return False
    search, is_new = Search.objects.get_or_create(key=key)
    snapshot = snapshot_of(play.variant, play.hand, play.position)
    due = search.created_at.timestamp() + HINT_SECONDS if is_hint else 0
    arguments = play.variant, play.hand, play.line, snapshot, play.autoplay, due
    if is_new and not publish(search_at_length, *arguments):
        search.delete()
        return False
    return True
