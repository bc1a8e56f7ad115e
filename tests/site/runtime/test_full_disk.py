from types import SimpleNamespace

import pytest
from django.db import connection

from tests.markup import Page

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def unwritable():
    """As on a full disk, reading works and every write fails."""
    setting = (
        "PRAGMA query_only"
        if connection.vendor == "sqlite"
        else "SET default_transaction_read_only"
    )
    with connection.cursor() as cursor:
        cursor.execute(f"{setting} = true")
        yield
        cursor.execute(f"{setting} = false")


def test_a_database_that_cannot_write_is_not_ready_and_sign_in_says_why(client, unwritable):
    ready = client.get("/readyz")
    assert (ready.status_code, ready.json()["database"]) == (503, "unwritable")
    page = Page(client.post("/en/sign-in/", {"email": "a@example.com"}))
    assert page.status == 503
    assert "cannot save anything" in page.text(".problem")


def test_a_disk_that_is_nearly_full_is_not_ready(client, monkeypatch):
    assert client.get("/readyz").json()["disk"] == "ok"
    monkeypatch.setattr(
        "freecell_site.views.health.disk_usage", lambda _: SimpleNamespace(free=4096)
    )
    ready = client.get("/readyz")
    assert (ready.status_code, ready.json()["disk"]) == (503, "full")
