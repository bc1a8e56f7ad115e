"""The day that the `set_clock` fixture starts on."""

from datetime import UTC, date, datetime

DAY = date(2026, 7, 10)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)
