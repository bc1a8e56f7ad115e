import logging
import re

# Links, sign-in keys, seeds, guests and plays are all long runs of hexadecimal digits.
_SECRET = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16,}", re.IGNORECASE)


class RedactingFormatter(logging.Formatter):
    """Django logs the path of a failed request, and a database's error may quote a row."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[hidden]", super().format(record))
