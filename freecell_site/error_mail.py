"""Mails errors to ADMINS, using neither the database nor the broker, which may be what failed.

Django's own handler sends the request with its cookies and form, and waits for SMTP. This one
quotes only the source code: an exception's text and a log call's arguments may hold anything.
"""

import hashlib
import logging
import re
import shutil
import sqlite3
import sys
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from types import TracebackType
from typing import Any, NamedTuple

from django.conf import settings
from django.core.mail import mail_admins
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from redis.exceptions import RedisError

from freecell_site.lib.row_locks import BusyError

logger = logging.getLogger(__name__)

MOST_AN_HOUR = 6
MOST_CAUSES = 3
_OWN_PACKAGES = ("freecell_site", "stats", "games", "accounts")
_PLACEHOLDER = re.compile(r"%(\(\w+\))?[-.\d]*[a-z]")


class Service(NamedTuple):
    """Its outage is one fault, however many processes and libraries log it."""

    name: str
    errors: tuple[type[Exception], ...]
    meanwhile: str


SERVICES = (
    Service(
        "The database",
        (OperationalError, InterfaceError),
        "Play goes on, and wins wait in the browser, but profiles and sign-in do not work.",
    ),
    Service("Redis", (BrokerError, RedisError), "Play and wins work, but nobody can sign in."),
)
_ONE_STATEMENT = ("40P01", "55P03", "57014")
"""PostgreSQL's codes for a deadlock, a lock's timeout and a statement's timeout."""


class ErrorMailHandler(logging.Handler):
    """Takes errors, and what is logged with `extra={"mail_admins": True}`, which goes whole."""

    def __init__(self) -> None:
        super().__init__()
        self._hour = ""
        self._kinds: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if not (settings.ADMINS and _is_trouble(record)):
            return
        try:
            hour = f"{datetime.fromtimestamp(record.created, UTC):%Y%m%d%H}"
            service = _failed_service(record)
            kind = service.name if service else _kind(record)
            if hour > self._hour:
                self._hour, self._kinds = hour, set()
            if kind not in self._kinds and len(self._kinds) < MOST_AN_HOUR:
                self._kinds.add(kind)
                subject = f"{service.name} has failed" if service else _subject(record)
                details = [_advice(service)] if service else _tracebacks(record)
                mail = (self._hour, kind, subject, _body(record, subject, details))
                Thread(target=_send, args=mail, name="error-mail").start()
        except Exception:
            self.handleError(record)


def _is_trouble(record: logging.LogRecord) -> bool:
    if getattr(record, "mail_admins", False):
        return True
    # A stranger's bad request is no fault of the site's, and a deliberate 503 logs its own cause.
    is_noise = record.name.startswith("django.security") or (
        record.name == "django.request" and not record.exc_info
    )
    return record.levelno >= logging.ERROR and not is_noise


def _errors(exc_info: Any) -> Iterator[tuple[type, TracebackType | None]]:
    """The exception, and then its causes."""
    kind, error, trace = exc_info or (None, None, None)
    if kind:
        yield kind, trace
    for _ in range(MOST_CAUSES):
        # Celery wraps a task's exception in something that is not one.
        error = getattr(error, "__cause__", None) or getattr(error, "__context__", None)
        if error is not None:
            yield type(error), error.__traceback__


def _failed_service(record: logging.LogRecord) -> Service | None:
    if getattr(record, "mail_admins", False):
        return None
    kinds = [kind for kind, _trace in _errors(_caught(record))]
    if any(map(_is_no_outage, kinds)):
        return None
    return next((one for kind in kinds for one in SERVICES if issubclass(kind, one.errors)), None)


def _is_no_outage(kind: type) -> bool:
    """Django's OperationalError also stands for one failed statement, and any fault in SQLite."""
    code = getattr(kind, "sqlstate", None)
    return code in _ONE_STATEMENT or issubclass(kind, BusyError | sqlite3.Error)


def _caught(record: logging.LogRecord) -> Any:
    """A record without its exception is still logged from the `except` block that caught it."""
    return record.exc_info or sys.exc_info()


def _kind(record: logging.LogRecord) -> str:
    """The same for every repeat of one fault, whatever the request."""
    kind, trace = next(_errors(record.exc_info), (None, None))
    raised = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(trace)][-1:]
    return hashlib.sha256(f"{record.pathname}{record.lineno}{kind}{raised}".encode()).hexdigest()


def _subject(record: logging.LogRecord) -> str:
    if getattr(record, "mail_admins", False):
        return " ".join(record.getMessage().split())
    if record.name.partition(".")[0] in _OWN_PACKAGES and isinstance(record.msg, str):
        return " ".join(_PLACEHOLDER.sub("…", record.msg).split())
    name = next((kind.__name__ for kind, _trace in _errors(record.exc_info)), "An error")
    return f"{name} in {_route(record) or record.name}"


def _route(record: logging.LogRecord) -> str:
    """The URL's pattern, since the URL itself may hold a key."""
    match = getattr(getattr(record, "request", None), "resolver_match", None)
    return f"/{match.route}" if match else ""


def _advice(service: Service) -> str:
    return (
        f"{service.meanwhile} The site recovers by itself once the service is back. "
        f"The admin's front page says whether it is: {settings.SITE_URL}/admin/"
    )


def _tracebacks(record: logging.LogRecord) -> list[str]:
    errors = _errors(_caught(record))
    return [f"{kind.__name__}:\n{''.join(traceback.format_tb(trace))}" for kind, trace in errors]


def _body(record: logging.LogRecord, subject: str, details: list[str]) -> str:
    at = datetime.fromtimestamp(record.created, UTC)
    return "\n\n".join(
        [
            subject,
            f"Logged by {record.name}, line {record.lineno}, at {at:%Y-%m-%d %H:%M:%S} UTC.",
            *details,
            "The site's log has the full message and any repeats. One fault is mailed once an "
            f"hour, and at most {MOST_AN_HOUR} faults an hour.",
        ]
    )


def _send(hour: str, kind: str, subject: str, body: str) -> None:
    try:
        if _is_first_on_this_machine(hour, kind):
            mail_admins(subject, body)
    except Exception as error:
        # As an error, this would be mailed in its turn.
        logger.warning("Mail to ADMINS failed: %s", type(error).__name__)


def _is_first_on_this_machine(hour: str, kind: str) -> bool:
    """Processes share the limits through files, which also outlast a process that keeps dying."""
    folder = Path(settings.DATA_DIR) / "error-mail" / hour
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for past in folder.parent.iterdir():
            if past.name < hour:
                shutil.rmtree(past, ignore_errors=True)
        return _claim(folder / kind) and any(_claim(folder / str(n)) for n in range(MOST_AN_HOUR))
    except OSError:
        return True  # With a full disk, each process keeps to the limits by itself.


def _claim(path: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True
