"""Waits for rows that another request has locked, without taking every thread to do it.

A merge or a deletion of many results holds its player for longer than the database lets a
statement wait. So the waiting is done here, where it is known to be no outage.
"""

import time
from contextlib import ExitStack
from threading import BoundedSemaphore
from typing import TypeVar

from django.conf import settings
from django.db import OperationalError
from django.db.models import Model, QuerySet

BRIEF_SECONDS = 0.5
"""Any number of requests may wait this long."""
USUAL_SECONDS = 2
"""For what the browser sends again by itself."""
PRESS_SECONDS = 25
"""For a button, whose second press must outlast the first. The proxy allows 30."""
_PAUSE_SECONDS = 0.02

_places = BoundedSemaphore(settings.WEB_THREADS // 2)

Row = TypeVar("Row", bound=Model)


class BusyError(OperationalError):
    """Fails this request as the database's own timeout would, and no other."""


def locked_rows(rows: QuerySet[Row], seconds: float = USUAL_SECONDS) -> list[Row]:
    """Those that still match once they are free, locked until the transaction ends."""
    started, has_place = time.monotonic(), False
    with ExitStack() as stack:
        while True:
            locked = list(rows.select_for_update(skip_locked=True).order_by("pk"))
            if not rows.exclude(pk__in=[row.pk for row in locked]).exists():
                return locked
            waited = time.monotonic() - started
            if waited > seconds:
                raise BusyError(f"a row has been locked for {seconds} s")
            if waited > BRIEF_SECONDS and not has_place:
                if not (has_place := _places.acquire(blocking=False)):
                    raise BusyError("too many requests are waiting for locked rows")
                stack.callback(_places.release)
            time.sleep(_PAUSE_SECONDS)
