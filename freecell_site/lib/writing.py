"""Whether the database can store anything. Django's database cache hides a write that fails."""

from uuid import uuid4

from django.core.cache import cache

PROBE_BYTES = 10_000
"""More than a page, so that it cannot fit in the room left on one."""


def can_write() -> bool:
    key = f"probe:{uuid4().hex}"
    if is_stored := cache.add(key, bytes(PROBE_BYTES), 60):
        cache.delete(key)
    return is_stored
