import time
from dataclasses import asdict
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from games.engine.packing import MOVE_WIDTH, pack_moves
from games.engine.play import Play
from games.engine.snapshots import position_from
from games.models import Household, Result, Review, Search, search_key
from games.solver.advice import Adviser
from games.solver.review import review
from games.solver.search import UNDECIDED, Budget, Verdict

QUEUE_SECONDS = 10
QUEUE_POSITIONS = 300_000
HINT_SECONDS = 3
"""How long a hint waits for its search. It is then a guess, and the search goes on."""
LATE_SECONDS = 1
"""For a hint that has had its guess before its search begins: others are waiting too."""


@shared_task(expires=30, time_limit=3 * QUEUE_SECONDS)
def search_at_length(
    variant: str, hand: int, line: str, snapshot: str, autoplay: bool = True, due: float = 0
) -> None:
    """Stores the verdict on this position, and in a lost one, on those around the losing move.

    `due` is the Unix time at which a hint stops waiting.
    """
    is_late = 0 < due < time.time()
    position = position_from(variant, hand, snapshot)
    play = Play(variant, hand, position, line, len(line) // MOVE_WIDTH, autoplay=autoplay)
    adviser = Adviser(play, Budget(LATE_SECONDS if is_late else QUEUE_SECONDS, QUEUE_POSITIONS))
    back = adviser.advice().rewind_to
    boundary = () if back is None else play.earlier_positions()[back : back + 2]
    # The asker waits on the position itself, so that is stored last.
    for one in (*(one for one in boundary if one in adviser.known), position):
        found = adviser.known.get(one, UNDECIDED)
        fields = {"verdict": found.verdict, "line": pack_moves(found.line)}
        Search.objects.update_or_create(key=search_key(play, one), defaults=fields)


@shared_task(expires=30, time_limit=3 * QUEUE_SECONDS)
def review_result(result_id: int) -> None:
    if result := Result.objects.filter(pk=result_id).first():
        stored = Review.objects.filter(result=result)
        for findings in review(result.rebuilt_play(), Budget(QUEUE_SECONDS, QUEUE_POSITIONS)):
            stored.update(findings=asdict(findings))
        stored.update(is_done=True)


@shared_task
def forget_searches() -> None:
    """An undecided one goes soon, since a quieter machine may get further."""
    now, decided = timezone.now(), Q(verdict__in=[Verdict.WINNABLE, Verdict.LOST])
    stale, old = (Q(created_at__lt=now - age) for age in (timedelta(minutes=10), timedelta(days=7)))
    Search.objects.filter(old | stale & ~decided).delete()
    Review.objects.filter(
        old | stale & (Q(is_done=False) | Q(findings__verdict=Verdict.UNKNOWN))
    ).delete()
    Household.objects.filter(day__lt=timezone.localdate(now)).delete()
