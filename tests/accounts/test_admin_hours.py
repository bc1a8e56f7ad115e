"""The admin asks again after 12 hours, and the player stays signed in."""

import time

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.test_sign_in import CODE_PAGE, ask, signed_in_as
from tests.markup import Page

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]
EMAIL, USERS = "player@example.com", "/admin/accounts/user/"


@pytest.fixture
def hours_later(client, monkeypatch):
    User.objects.create_superuser(EMAIL)
    client.post(ask(client)[0])
    start = time.time()
    return lambda hours: monkeypatch.setattr("time.time", lambda: start + hours * 3600)


def test_use_does_not_put_it_off_and_the_player_stays(client, hours_later):
    hours_later(11.9)
    assert client.get(USERS).status_code == 200
    hours_later(12.1)
    assert client.get(USERS).status_code == client.post(USERS).status_code == 302
    assert signed_in_as(client) == EMAIL


@pytest.mark.parametrize("way", ["link", "code"])
def test_signing_in_again_leads_to_the_page_that_was_wanted(client, visit, hours_later, way):
    hours_later(13)
    page = visit(USERS, follow=True)
    assert page.one("[data-notice=admin]")
    assert page.one("#email")["value"] == EMAIL
    link, code = ask(client, next=page.one("[name=next]")["value"])
    assert client.get(USERS).status_code == 302
    answer = client.post(link if way == "link" else CODE_PAGE, {"code": code}, follow=True)
    assert (answer.redirect_chain, answer.status_code) == ([(USERS, 302)], 200)


def test_a_copy_of_the_old_session_does_not_get_in_with_the_new(client, hours_later):
    copy = Client()
    copy.cookies["sessionid"] = client.cookies["sessionid"].value
    hours_later(13)
    client.post(ask(client)[0])
    assert [one.get(USERS).status_code for one in (client, copy)] == [200, 302]


def test_a_dead_link_offers_a_new_one(client, hours_later):
    hours_later(13)
    assert "send you a new one" in Page(client.get("/en/sign-in/link/?key=old")).text()


def test_a_session_of_an_earlier_release_is_asked(client, hours_later):
    session = client.session
    del session["signed_in_at"]
    session.save()
    assert (client.get(USERS).status_code, signed_in_as(client)) == (302, EMAIL)
