import pytest
from django.contrib.sessions.backends.db import SessionStore as DjangosStore
from django.db import OperationalError, connection

from accounts.sessions import SessionStore, is_session_read

pytestmark = pytest.mark.django_db


@pytest.fixture
def asking(rf):
    """A request whose session was stored by Django's own backend, as every release did."""
    stored, request = DjangosStore(), rf.get("/")
    stored["name"] = "value"
    stored.save()
    request.session = SessionStore(stored.session_key)
    return request


def test_a_stored_session_opens_and_only_then_counts_as_read(asking):
    assert not is_session_read(asking)
    assert asking.session["name"] == "value"
    assert is_session_read(asking)


def test_one_that_the_database_failed_to_give_is_not_read(asking):
    def fail(*arguments):
        raise OperationalError

    with connection.execute_wrapper(fail), pytest.raises(OperationalError):
        asking.session.get("name")
    assert not is_session_read(asking)
