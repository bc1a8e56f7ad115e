"""Locks among the processes that share a DATA_DIR. None outlives its process."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files import locks


class SiteRunningError(Exception):
    pass


def _open(name: str) -> IO[bytes]:
    return Path(settings.DATA_DIR, f"{name}.lock").open("ab")


@cache
def mark_running() -> IO[bytes]:
    """For the rest of this process's life. It waits for a restore that is under way."""
    file = _open("running")
    locks.lock(file, locks.LOCK_SH)
    return file


@contextmanager
def site_stopped() -> Iterator[None]:
    with _open("running") as file:
        if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            raise SiteRunningError
        yield


@contextmanager
def exclusive_lock(name: str) -> Iterator[None]:
    with _open(name) as file:
        locks.lock(file, locks.LOCK_EX)
        yield
