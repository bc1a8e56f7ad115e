"""A link that is used in another browser takes no wins from the one that asked for it."""

import pytest
from django.test import Client

from accounts.models import CODE_TRIES, SignIn
from tests.accounts.test_sign_in import CODE_PAGE, ask, record_of, signed_in_as
from tests.hands import WON
from tests.markup import Page

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]
JOIN, BUTTON = "/en/sign-in/link/join/", "[data-action=join-wins]"
MINE, SLIP = "player@example.com", "payer@example.com"
PAGES = [CODE_PAGE, "/en/sign-in/progress/", "/en/sign-in/", "/en/profile/"]


@pytest.fixture
def other():
    return Client()


def test_the_owner_of_a_mistyped_address_gets_nothing(client, other, finish):
    finish(WON)
    other.post(ask(client, SLIP)[0])
    finish(WON)
    assert (signed_in_as(other), record_of(other)) == (SLIP, (0, 0))
    client.post(CODE_PAGE, {"code": ask(client, MINE)[1]})
    assert (signed_in_as(client), record_of(client)[0], record_of(other)[0]) == (MINE, 2, 0)


def test_once_the_address_is_corrected_the_slip_is_offered_nowhere(client, other, visit, finish):
    finish(WON)
    link, _ = ask(client, SLIP)
    ask(client, MINE)
    other.post(link)
    assert [url for url in PAGES if visit(url).one(BUTTON) or SLIP in visit(url).text()] == []
    client.post(JOIN, {"email": SLIP})
    assert record_of(client) == (1, 780)


def test_a_mail_apps_browser_gets_them_at_one_more_press(client, other, visit, finish):
    finish(WON)
    news = Page(other.post(ask(client)[0], follow=True)).text("main > .message")
    assert "press “Add my wins”" in news
    assert [url for url in PAGES if not visit(url).one(BUTTON)] == []
    client.post(JOIN, {"email": MINE})
    assert (record_of(other), signed_in_as(client)) == ((1, 780), None)
    assert [url for url in PAGES if visit(url).one(BUTTON)] == []


def test_the_button_outlives_the_tries_of_the_code(client, other, visit, finish):
    finish(WON)
    link, _ = ask(client)
    SignIn.objects.update(code_tries=CODE_TRIES)
    other.post(link)
    assert visit(CODE_PAGE).one(BUTTON)
    client.post(JOIN, {"email": MINE})
    assert record_of(other) == (1, 780)


def test_with_no_games_there_is_nothing_to_press(client, other, visit):
    assert "Add my wins" not in other.post(ask(client)[0], follow=True).text
    assert not visit(CODE_PAGE).one(BUTTON)


def test_games_go_only_to_the_shown_account_and_only_after_its_link(client, other, finish):
    finish(WON)
    other.post(ask(other)[0])
    link, _ = ask(client)
    client.post(JOIN, {"email": MINE})
    other.post(link)
    client.post(JOIN, {"email": SLIP})
    client.get(JOIN, {"email": MINE})
    assert (record_of(client), record_of(other)) == ((1, 780), (0, 0))
