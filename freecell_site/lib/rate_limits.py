"""Rate limits for each client. ACCOUNT_RATE_LIMITS has the rates, such as `20/m/ip,200/h/ip`."""

import re
import time
from ipaddress import ip_network
from threading import Lock

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

_RATE = re.compile(r"(\d+)/(\d*)([smhd])")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def is_allowed(request: HttpRequest, action: str) -> bool:
    """Counts the request if it is. Requests that arrive together may be counted as one."""
    written = _RATE.findall(settings.ACCOUNT_RATE_LIMITS.get(action) or "")
    rates = [(int(most), int(count or 1) * _SECONDS[unit]) for most, count, unit in written]
    key, now = f"rate:{action}:{client_of(request)}", time.time()
    longest = max((seconds for _, seconds in rates), default=0)
    times = [at for at in cache.get(key, []) if at > now - longest]
    if any(sum(at > now - seconds for at in times) >= most for most, seconds in rates):
        return False
    cache.set(key, [*times, now], longest)
    return True


def client_of(request: HttpRequest) -> str:
    return subscriber_of(get_adapter().get_client_ip(request))


def subscriber_of(ip: str) -> str:
    """One subscriber has a whole /64 of IPv6."""
    return ip if "." in ip else str(ip_network(f"{ip}/64", strict=False))


def fill_bucket(empty_at: float, now: float, per_second: float, burst: int) -> float | None:
    """A leaky bucket: when it will be empty with one more request in it, or None if it is full."""
    level = max(empty_at - now, 0) * per_second + 1
    return now + level / per_second if level <= burst else None


class LeakyBuckets:
    """A steady rate after a burst, for each client. It is in memory, so every request can ask."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._empty_at: dict[str, float] = {}
        self._swept_at, self._lock = time.monotonic(), Lock()

    def admits(self, client: str) -> bool:
        now = time.monotonic()
        with self._lock:
            if now - self._swept_at > self._burst / self._per_second:
                self._empty_at = {key: at for key, at in self._empty_at.items() if at > now}
                self._swept_at = now
            before = self._empty_at.get(client, now)
            if (empty_at := fill_bucket(before, now, self._per_second, self._burst)) is None:
                return False
            self._empty_at[client] = empty_at
            return True
