import logging
import sqlite3
import threading
import time
from secrets import token_hex

import pytest
from celery import Celery
from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError
from kombu.exceptions import OperationalError as BrokerError
from psycopg.errors import LockNotAvailable
from redis.exceptions import RedisError

from freecell_site import environment, error_mail
from freecell_site.error_mail import MOST_AN_HOUR, ErrorMailHandler
from freecell_site.lib import task_queue
from freecell_site.lib.circuit_breaker import CircuitBreaker
from freecell_site.lib.row_locks import BusyError
from games.tasks import forget_searches
from tests.changes import change
from tests.hands import WON
from tests.servers import free_port


@pytest.fixture
def mailed(settings, tmp_path, mailoutbox, monkeypatch):
    """What has reached ADMINS. The handler is the one that the settings install."""
    settings.ADMINS, settings.DATA_DIR = [("", "owner@example.com")], tmp_path
    (handler,) = [one for one in logging.root.handlers if isinstance(one, ErrorMailHandler)]
    monkeypatch.setattr(handler, "_kinds", set())

    def mailed():
        for thread in threading.enumerate():
            if thread.name == "error-mail":
                thread.join()
        return mailoutbox

    return mailed


def fault(line=1, hours_later=0):
    record = logging.LogRecord("games.tasks", logging.ERROR, "tasks.py", line, "Broke", (), None)
    record.created = (500_000 + hours_later) * 3600
    return record


def failing(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def test_an_unhandled_error_is_mailed_with_nothing_of_the_request(client, mailed, monkeypatch):
    secrets = key, cookie, field, text, cause = [f"z{token_hex(3)}" for _ in range(5)]
    error = KeyError(text)
    error.__cause__ = ValueError(cause)
    monkeypatch.setattr("games.views.daily.daily.today", failing(error))
    client.raise_request_exception, client.cookies["guest"] = False, cookie
    assert client.post(f"/en/daily/{key}/?key={key}", {"code": field}).status_code == 500
    (mail,) = mailed()
    assert mail.to == ["owner@example.com"]
    assert mail.subject.endswith("KeyError in /en/daily/<str:typed_day>/")
    assert "in hand_of_the_day" in mail.body
    assert "ValueError" in mail.body
    assert [one for one in secrets if one in mail.subject + mail.body] == []


def test_a_failed_task_is_mailed_without_its_text(mailed, monkeypatch):
    secret = f"z{token_hex(3)}"
    monkeypatch.setattr("games.tasks.Q", failing(KeyError(secret)))
    forget_searches.apply()
    (mail,) = mailed()
    assert "KeyError" in mail.subject
    assert ("in forget_searches" in mail.body, secret in mail.body) == (True, False)


def test_a_database_that_is_down_is_mailed_once(client, mailed, monkeypatch):
    monkeypatch.setattr("games.views.daily.daily.today", failing(OperationalError("row 12345678")))
    assert {client.get("/en/daily/").status_code for _ in range(3)} == {503}
    monkeypatch.setattr("games.tasks.Q", failing(InterfaceError()))
    forget_searches.apply()
    (mail,) = mailed()
    assert mail.subject.endswith("The database has failed")
    assert "12345678" not in mail.body


@pytest.mark.parametrize("cause", [sqlite3.OperationalError, LockNotAvailable, BusyError])
def test_one_failed_statement_is_no_outage_and_hides_none(client, mailed, monkeypatch, cause):
    def one_statement():
        raise OperationalError from cause()

    for today in (one_statement, failing(OperationalError())):
        monkeypatch.setattr("games.views.daily.daily.today", today)
        client.get("/en/daily/")
        mailed()
    statement, outage = mailed()
    assert ("in one_statement" in statement.body, "recovers" in statement.body) == (True, False)
    assert outage.subject.endswith("The database has failed")


def test_redis_is_mailed_once_whichever_library_meets_it(mailed, monkeypatch):
    log = logging.getLogger("celery.worker")
    with Celery(broker=f"redis://127.0.0.1:{free_port()}", set_as_current=False) as app:
        monkeypatch.setattr(task_queue, "_breaker", CircuitBreaker(BrokerError))
        assert not task_queue.is_broker_up(app)
        with app.connection() as connection, pytest.raises(BrokerError):
            connection.ensure_connection(lambda *given: log.error("Retrying"), 1, interval_start=0)
    slip = AttributeError()  # Celery makes one as it cleans up.
    slip.__context__ = RedisError()
    log.error("Stopping", exc_info=slip)
    (mail,) = mailed()
    assert mail.subject.endswith("Redis has failed")
    assert ("nobody can sign in" in mail.body, "File " in mail.body) == (True, False)


def test_a_browser_whose_rules_differ_is_mailed_once(client, mailed):
    form = change(WON) | {"seen": "another position"}
    assert {client.post("/en/freecell/", form).status_code for _ in range(2)} == {400}
    (mail,) = mailed()
    assert f"rules differ: freecell, hand 2, move {WON.cursor}" in mail.subject
    assert form["secret"] not in mail.body


def test_a_strangers_bad_request_is_not_mailed(client, mailed):
    assert client.get("/en/privacy/", headers={"Host": "elsewhere.example"}).status_code == 400
    assert client.get("/en/no-such-page/").status_code == 404
    assert mailed() == []


def test_processes_share_the_limits_which_begin_again_each_hour(mailed, tmp_path):
    first, second = ErrorMailHandler(), ErrorMailHandler()
    for process in (first, second, first):
        process.handle(fault())
    assert len(mailed()) == 1
    for line in range(2, 30):
        (first, second)[line % 2].handle(fault(line))
    assert len(mailed()) == MOST_AN_HOUR
    second.handle(fault(hours_later=1))
    assert len(mailed()) == MOST_AN_HOUR + 1
    assert len(list((tmp_path / "error-mail").iterdir())) == 1


def test_the_limits_hold_when_no_file_can_be_written(mailed, tmp_path):
    (tmp_path / "error-mail").touch()
    handler = ErrorMailHandler()
    for line in [1, 1, *range(30)]:
        handler.handle(fault(line))
    assert len(mailed()) == MOST_AN_HOUR


def test_nobody_waits_for_smtp_and_its_failure_is_only_logged(mailed, monkeypatch, caplog):
    has_returned, tries = threading.Event(), []

    def hang(subject, body):
        tries.append(has_returned.wait(5))
        raise TimeoutError

    monkeypatch.setattr(error_mail, "mail_admins", hang)
    logging.getLogger("games").error("Broke at %s", time.time())
    has_returned.set()
    assert (mailed(), tries) == ([], [True])
    assert "Mail to ADMINS failed: TimeoutError" in caplog.text


def test_the_setting_lists_addresses(monkeypatch):
    monkeypatch.setenv("ADMINS", "a@example.com, Bo <b@example.com>,")
    assert environment.addresses("ADMINS") == [("", "a@example.com"), ("Bo", "b@example.com")]


@pytest.mark.parametrize("value", ["owner", "a@example.com b@example.com", "a@b.c; d@e.f"])
def test_a_malformed_setting_is_named(monkeypatch, value):
    monkeypatch.setenv("ADMINS", value)
    with pytest.raises(ImproperlyConfigured, match="ADMINS"):
        environment.addresses("ADMINS")
