"""Nothing that was typed into the admin is lost, and nothing newer is saved over."""

import pytest
from django.db import OperationalError, connection
from django.test import Client

from accounts.models import User
from accounts.sign_in.admin_hours import OPEN_SECONDS
from freecell_site.publishing.models import Announcement, Article
from tests.markup import Page
from tests.site.publishing.admin_forms import fields_of, opened, send
from tests.staff import staff_browser

pytestmark = pytest.mark.django_db
MINE, THEIRS = "Mine, </textarea> & all", "Theirs"


@pytest.fixture
def owner():
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(User.objects.create_superuser("admin@example.com"))
    return browser


def sign_in_again(browser):
    browser.force_login(User.objects.get())
    browser.cookies["csrftoken"] = "n" * 32


@pytest.fixture(params=[Article, Announcement])
def row(request):
    more = {"title": "Tips"} if request.param is Article else {"ends_on": "9999-01-01"}
    return request.param.objects.create(text="First", language="en", **more)


def saved_text(row):
    return type(row).objects.get().text


def test_an_older_tab_comes_back_with_both_texts_and_then_saves(owner, row):
    older = opened(owner, row)
    assert send(owner, opened(owner, row), text=THEIRS).status == 302
    back = send(owner, older, text=MINE)
    assert (fields_of(back)["text"], saved_text(row)) == (MINE, THEIRS)
    assert THEIRS in back.text(".other-version")
    assert (send(owner, back).status, saved_text(row)) == (302, MINE)


def test_what_an_older_tab_left_alone_takes_the_newer_value(owner):
    article = Article.objects.create(title="Tips", text="First\n\nlines", language="en")
    older = opened(owner, article)
    send(owner, opened(owner, article), text=THEIRS, is_published="on")
    send(owner, send(owner, older, title="Hints", text="First\r\n\r\nlines"))
    article.refresh_from_db()
    assert (article.title, article.text, article.is_published) == ("Hints", THEIRS, True)


def test_a_form_with_no_version_does_not_save_unseen(owner, row):
    assert send(owner, opened(owner, row), text=MINE, _version="").status == 200
    assert saved_text(row) == "First"


def test_a_second_press_is_no_conflict(owner, row):
    page = opened(owner, row)
    assert [send(owner, page, text=MINE).status for _ in range(2)] == [302, 302]


def test_a_row_that_was_deleted_meanwhile_can_be_added_again(owner, row):
    page = opened(owner, row)
    row.delete()
    back = send(owner, page, text=MINE)
    assert "has been deleted" in back.text(".errorlist")
    assert (send(owner, back).status, saved_text(row)) == (302, MINE)


def let_the_hours_pass(browser):
    session = browser.session
    session["signed_in_at"] -= OPEN_SECONDS + 1
    session.save()


@pytest.mark.parametrize("end", [Client.logout, let_the_hours_pass])
def test_the_text_waits_while_its_writer_signs_in_again(owner, row, end):
    page = opened(owner, row)
    end(owner)
    waiting = send(owner, send(owner, page, text=MINE))  # Pressed too early, it still waits.
    assert (waiting.status, fields_of(waiting)["text"]) == (403, MINE)
    assert "First" not in waiting.response.text
    sign_in_again(owner)
    back = send(owner, waiting)
    assert (back.status, saved_text(row), back.all(".other-version")) == (200, "First", [])
    assert (send(owner, back).status, saved_text(row)) == (302, MINE)


def test_a_token_from_before_a_sign_in_saves_nothing_and_loses_nothing(owner):
    page = Page(owner.get("/admin/freecell_site/article/add/"))
    sign_in_again(owner)
    back = send(owner, page, title="Tips", language="en", text=MINE, _held_back="")
    assert (fields_of(back)["text"], Article.objects.count()) == (MINE, 0)
    assert (send(owner, back).status, Article.objects.get().text) == (302, MINE)


def test_another_site_cannot_fill_the_form(owner, row):
    page = send(owner, opened(owner, row), {"Origin": "https://example.org"}, text=THEIRS)
    assert (page.status, THEIRS in page.response.text, saved_text(row)) == (403, False, "First")


def test_the_text_outlasts_the_right_to_save_it(owner, row):
    page = send(staff_browser("view_article"), opened(owner, row), text=MINE)
    assert (page.status, fields_of(page)["text"], saved_text(row)) == (403, MINE, "First")


def test_the_text_outlasts_the_database(owner, row):
    def fail(*arguments):
        raise OperationalError

    page = opened(owner, row)
    with connection.execute_wrapper(fail):
        waiting = send(owner, page, text=MINE)
    assert (waiting.status, fields_of(waiting)["text"]) == (503, MINE)
