"""A download holds the games of whoever the page showed, or there is none."""

import json

import pytest

from tests.accounts.forms import Browser
from tests.accounts.test_every_form import DELETE, EMAIL, sign_in, win
from tests.markup import Page

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]


@pytest.fixture
def visitor():
    win(visitor := Browser())
    return visitor


@pytest.fixture(params=["/en/profile/", DELETE])
def link_on_page(request, visitor):
    return lambda: visitor.open(request.param).one("[href*='/profile/data/']")["href"]


def assert_asks_to_sign_in(visitor, link):
    answer = visitor.get(link)
    assert answer.url == "/en/sign-in/"
    assert "To download your data, sign in first." in Page(visitor.get(answer.url)).text("main")


def test_after_a_sign_out_in_another_tab_it_asks_to_sign_in(visitor, link_on_page):
    sign_in(visitor)
    link = link_on_page()
    visitor.post("/en/sign-out/", {"csrfmiddlewaretoken": visitor.cookies["csrftoken"].value})
    assert_asks_to_sign_in(visitor, link)
    assert_asks_to_sign_in(visitor, "/en/profile/data/")
    win(visitor)
    assert_asks_to_sign_in(visitor, link)


def test_it_is_not_the_file_of_somebody_who_signed_in_meanwhile(visitor, link_on_page):
    sign_in(visitor)
    link = link_on_page()
    sign_in(visitor, "b@example.com")
    assert_asks_to_sign_in(visitor, link)
    sign_in(visitor)
    assert json.loads(visitor.get(link).getvalue())["account"]["email"] == EMAIL


def test_it_holds_the_solutions_that_were_seen(visitor, time_enough):
    visitor.open("/en/solver/?hand=1")
    sign_in(visitor)
    (seen,) = json.loads(visitor.get("/en/profile/data/").getvalue())["seen_solutions"]
    assert (seen["variant"], seen["hand"]) == ("freecell", 1)


def test_a_guests_link_follows_their_games_into_the_account(visitor, link_on_page):
    link = link_on_page()
    assert len(json.loads(visitor.get(link).getvalue())["results"]) == 1
    sign_in(visitor)
    assert len(json.loads(visitor.get(link).getvalue())["results"]) == 1
