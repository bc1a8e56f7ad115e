"""Asks the solver: briefly in the request, and at length on its own queue."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import DatabaseError
from django.http import HttpRequest
from django.utils import timezone

from accounts.lib.rate_limits import is_allowed
from accounts.lib.task_queue import publish
from games.advice.yielding_budget import YieldingBudget
from games.engine.play import Play
from games.engine.position import Position
from games.engine.snapshots import snapshot_of
from games.models import Search, search_key
from games.solver.advice import Advice, Adviser
from games.tasks import search_at_length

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


def quick_adviser(play: Play) -> Adviser:
    return Adviser(play, YieldingBudget(REQUEST_SECONDS))


def ask(request: HttpRequest, play: Play, with_rewind: bool = True) -> Answer:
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
        return Answer(advice, key if key in stored or _start(request, play, key) else "")
    except DatabaseError as error:
        logger.error("A search could not be queued: %s", type(error).__name__)
        return Answer(advice)


def is_under_way(search: Search) -> bool:
    return not search.verdict and timezone.now() - search.created_at < ABANDONED_AFTER


def _learn(adviser: Adviser, positions: Iterable[Position]) -> dict[str, Search]:
    keys = {search_key(adviser.play, position): position for position in positions}
    stored = Search.objects.in_bulk(keys)
    for key, search in stored.items():
        adviser.learn(keys[key], search.finding)
    return stored


def _start(request: HttpRequest, play: Play, key: str) -> bool:
    if not is_allowed(request, "search"):
        return False
    search, is_new = Search.objects.get_or_create(key=key)
    snapshot = snapshot_of(play.variant, play.hand, play.position)
    arguments = play.variant, play.hand, play.line, snapshot, play.autoplay
    if is_new and not publish(search_at_length, *arguments):
        search.delete()
        return False
    return True
