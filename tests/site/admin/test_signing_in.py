"""The ways into the admin."""

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from games.models import Result

pytestmark = pytest.mark.django_db


def test_the_command_prints_a_link_into_the_admin(client, capsys):
    call_command("make_admin", " Boss@Example.com")
    link = capsys.readouterr().out.split()[-1]
    assert client.post(link, follow=True).redirect_chain == [("/admin/", 302)]


def test_the_command_names_a_bad_address():
    with pytest.raises(CommandError, match="'boss' is not"):
        call_command("make_admin", "boss")


def test_the_command_says_in_a_line_that_the_database_is_down(monkeypatch):
    def refuse():
        raise OperationalError("Connection refused\nIs the server running?")

    with monkeypatch.context() as patch:  # The test's own transaction needs it back.
        patch.setattr(connection, "ensure_connection", refuse)
        with pytest.raises(CommandError, match=r"Connection refused$"):
            call_command("make_admin", "boss@example.com")


def test_staff_sign_in_by_link_like_everyone(visit):
    page = visit("/admin/", follow=True)
    assert page.one("input[type=email]")
    assert page.one("[name=next]")["value"] == "/admin/"


def test_a_player_is_not_let_in(client, winner):
    assert client.get("/admin/", follow=True).status_code == 403


def test_signing_in_as_an_admin_does_not_bar_synthetic_data(client, capsys):
    call_command("make_admin", "boss@example.com")
    client.post(capsys.readouterr().out.split()[-1])
    call_command("make_synthetic_data", players=2, wins=3)
    assert Result.objects.count() == 3
