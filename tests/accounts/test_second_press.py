"""A second press on Sign in, which makes the browser drop the answer to the first."""

from copy import deepcopy
from functools import partial

import pytest
from django.core import mail
from django.test import Client

from tests.hands import WON
from tests.markup import Page
from tests.servers import read_letter
from tests.together import at_once

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]
NEXT = "/en/klondike/"


def with_cookies_of(browser):
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = deepcopy(browser.cookies)
    return twin


def csrf_field(page):
    return {"csrfmiddlewaretoken": Page(page).one("[name=csrfmiddlewaretoken]")["value"]}


def who_and_wins(browser):
    profile = Page(browser.get("/en/profile/"))
    return profile.one(".who") and profile.text(".who"), profile.stat("wins")


@pytest.fixture(params=["link", "code"])
def press(request, client, finish):
    """Sends the form that `client`, a guest with one win, is looking at."""
    finish(WON)
    client.post("/en/sign-in/", {"email": "a@example.com", "next": NEXT})
    link, code = read_letter(mail.outbox[-1].body)
    url = link if request.param == "link" else "/en/sign-in/code/"
    form = csrf_field(client.get(url)) | {"code": code}
    return lambda browser, **fields: browser.post(url, form | fields)


def test_it_acts_as_the_first_when_that_answer_was_dropped(client, press):
    press(with_cookies_of(client))
    second = with_cookies_of(client)
    assert press(second)["Location"] == NEXT
    assert who_and_wins(second) == ("a@example.com", 1)


def test_it_acts_as_the_first_when_that_has_changed_the_cookies(client, press):
    browser = with_cookies_of(client)
    assert [press(browser)["Location"] for _ in range(2)] == [NEXT, NEXT]
    assert who_and_wins(browser) == ("a@example.com", 1)


@pytest.mark.django_db(transaction=True)
def test_presses_that_arrive_together_all_sign_in(client, press):
    twins = [with_cookies_of(client) for _ in range(3)]
    at_once(*(partial(press, twin) for twin in twins))
    assert [who_and_wins(twin) for twin in twins] == [("a@example.com", 1)] * 3


def test_another_browser_gets_nothing(client, press):
    press(client)
    other = Client(enforce_csrf_checks=True)
    assert press(other, **csrf_field(other.get("/en/sign-in/"))).status_code == 200
    assert who_and_wins(other) == (None, 0)


def test_the_same_browser_gets_nothing_after_signing_out(client, press):
    press(client)
    client.post("/en/sign-out/")
    press(client)
    assert who_and_wins(client) == (None, 0)
