"""Keeps a failing service from taking every thread of a web process, since moves need them."""

import time
from math import inf
from threading import Lock


class CircuitBreaker:
    """After a failure, one thread at a time finds out whether the service is back."""

    def __init__(self, refusal: type[Exception]) -> None:
        self._refusal = refusal
        self._until = 0.0
        self._trial = Lock()

    @property
    def is_tripped(self) -> bool:
        return time.monotonic() <= self._until or self._trial.locked()

    def trip(self, seconds: float = inf) -> None:
        self._until = time.monotonic() + seconds

    def reset(self) -> None:
        self._until = 0.0

    def begin_trial(self) -> bool:
        """Whether the caller is now the trial, and must end it. Refuses if another one is."""
        if not self.is_tripped:
            return False
        if not self._trial.acquire(blocking=False):
            raise self._refusal("another request is trying it after a failure")
        return True

    def end_trial(self) -> None:
        self._trial.release()
