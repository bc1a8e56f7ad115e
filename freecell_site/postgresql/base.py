"""Pooled connections that never keep a request waiting long.

A web process has few threads, and moves need them even while the database is down or hung.
Workers and commands keep Django's own backend, since their statements may take minutes.
"""

import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.errors import LockNotAvailable, QueryCanceled
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool

from freecell_site.lib.circuit_breaker import CircuitBreaker

CHECK_SECONDS = 0.5
CONNECT_SECONDS = 1.0
LOCK_SECONDS = 2
STATEMENT_SECONDS = 9
OUTAGE_SECONDS = 0.001
"""The wait for a connection once one has failed to come. The pool goes on trying by itself."""
DOUBT_SECONDS = 5
"""A server that is stuck on a lock or a disk passes every check, so only time clears it."""
CROWD = 3
"""With fewer threads held up at once, a lock is somebody's own affair and no outage."""

_breaker = CircuitBreaker(psycopg.OperationalError)
_waiting_since: dict["Connection", float] = {}


def _is_crowd_held_up() -> bool:
    long_ago = time.monotonic() - LOCK_SECONDS / 4
    return sum(since < long_ago for since in _waiting_since.copy().values()) >= CROWD


class Connection(psycopg.Connection[Any]):
    """The server's own timeouts are no help when it is the server that hangs.

    Neither psycopg nor libpq documents a client's timeout for a statement, and the keepalives
    pass, since a hung server's machine still answers them. `wait` is undocumented, but every
    statement, fetch and commit goes through it. So pyproject.toml pins psycopg's minor version.
    """

    is_checking = False

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        patience = CHECK_SECONDS if self.is_checking else STATEMENT_SECONDS + 1
        _waiting_since[self] = time.monotonic()
        try:
            return super().wait(gen, interval, timeout or patience)
        except psycopg.OperationalError as error:
            is_unanswered = self.pgconn.transaction_status == TransactionStatus.ACTIVE
            if is_unanswered or isinstance(error, LockNotAvailable | QueryCanceled):
                is_one_lock = isinstance(error, LockNotAvailable) and not (
                    _breaker.is_tripped or _is_crowd_held_up()
                )
                self.close()  # The request's next statement would wait all over again.
                if not (self.is_checking or is_one_lock):
                    _breaker.trip(DOUBT_SECONDS)
            raise
        finally:
            _waiting_since.pop(self, None)

    def answers(self) -> bool:
        self.is_checking = True
        try:
            ConnectionPool.check_connection(self)
        except psycopg.OperationalError:
            return False
        finally:
            self.is_checking = False
        return True


class DatabaseWrapper(base.DatabaseWrapper):
    _is_trial = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        self._is_trial = _breaker.begin_trial()
        try:
            return self._checked_connection(conn_params)
        except BaseException:
            self._end_trial()
            raise

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._end_trial()

    def _end_trial(self) -> None:
        if self._is_trial:
            self._is_trial = False
            _breaker.end_trial()

    def _checked_connection(self, conn_params: dict[str, Any]) -> Connection:
        pool: Any = self.pool
        try:
            connection: Connection = super().get_new_connection(conn_params)
            if not connection.answers():
                # The pool's own check would try the idle ones in turn, and sleep between them.
                pool.putconn(connection)
                pool.drain()
                connection = super().get_new_connection(conn_params)
        except psycopg.OperationalError:
            pool.timeout = OUTAGE_SECONDS
            raise
        pool.timeout = CONNECT_SECONDS
        return connection


def use_pool(database: dict[str, Any], size: int) -> None:
    """Changes an entry of DATABASES, before anything has connected."""
    timeouts = f"-c lock_timeout={LOCK_SECONDS}s -c statement_timeout={STATEMENT_SECONDS}s"
    database["OPTIONS"].setdefault("options", timeouts)
    database["OPTIONS"].setdefault("application_name", "web")
    database["OPTIONS"]["pool"] = {
        "connection_class": Connection,
        "min_size": size,
        "timeout": CONNECT_SECONDS,
        # Starting over keeps the tries a second apart, however long the outage has lasted.
        "reconnect_timeout": 2,
        "reconnect_failed": ConnectionPool.check,
    }
    database.update(ENGINE=__package__, CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=False)
