"""A browser is told what became of its email, its wins and its account."""

import pytest
from django.core import mail
from django.test import Client

from accounts.models import SignIn, User
from accounts.sessions import AccountCookie, account_cookie
from accounts.tasks import RETRY_SECONDS, prune
from tests.accounts.test_sign_in import CODE_PAGE, ask, let_minutes_pass, record_of, signed_in_as
from tests.hands import WON
from tests.markup import Page

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]
FRAME = "/en/sign-in/progress/"


def state_at(browser, url=FRAME):
    return Page(browser.get(url, follow=True)).one("[data-state]")["data-state"]


class TestEmail:
    def test_the_code_leads_in_the_subject_the_text_and_the_html(self, client):
        link, code = ask(client)
        (email,) = mail.outbox
        assert email.subject == f"{code} is your code to sign in to Solitaire"
        for text in (email.body, email.alternatives[0].content):
            assert text.index(code) < text.index(link)

    def test_a_staff_members_code_stays_out_of_a_locked_phones_preview(self, client):
        User.objects.create_superuser("player@example.com")
        link, code = ask(client)
        (email,) = mail.outbox
        assert code not in email.subject
        for text in (email.body, email.alternatives[0].content):
            assert text.index(link) < text.index(code)


class TestAskingPage:
    @pytest.mark.parametrize(
        ("fields", "state"),
        [
            ({}, "sent"),
            ({"mail_sent": False}, "waiting"),
            ({"mail_sent": False, "mail_failures": 8}, "late"),
            ({"mail_sent": False, "mail_failures": len(RETRY_SECONDS) + 1}, "failed"),
        ],
    )
    def test_it_and_its_frame_follow_the_email(self, client, fields, state):
        ask(client)
        SignIn.objects.update(**fields)
        assert state_at(client, CODE_PAGE) == state_at(client) == state
        assert ("spam folder" in client.get(CODE_PAGE).text) == (state in ("sent", "waiting"))

    def test_the_frame_reloads_itself_until_there_is_nothing_to_wait_for(self, client, visit):
        link, _ = ask(client)
        assert visit(FRAME).one("[http-equiv=refresh]")
        client.post(link)
        assert (state_at(client), state_at(Client())) == ("signed-in", "expired")
        assert not visit(FRAME).one("[http-equiv=refresh]")

    def test_a_link_opened_elsewhere_signs_nobody_in_here_and_the_code_does(self, client, finish):
        finish(WON)
        link, code = ask(client)
        mail_app = Client()
        assert "in another browser" in mail_app.get(link).text
        assert "in another browser" not in client.get(link).text
        assert state_at(client) == "sent"
        mail_app.post(link)
        assert [state_at(client, url) for url in (FRAME, CODE_PAGE, link)] == ["elsewhere"] * 3
        client.post(link)
        assert signed_in_as(client) is None
        client.post(CODE_PAGE, {"code": code})
        assert record_of(client) == (1, 780)

    def test_a_newer_email_takes_the_page_over(self, client):
        Client().post(ask(client)[0])
        ask(client)
        assert state_at(client) == "sent"


class TestWins:
    def test_the_asking_browser_is_told_where_they_are_until_it_signs_in(
        self, client, visit, finish
    ):
        link, _ = ask(client)
        finish(WON)
        assert not visit("/en/profile/").one("[data-notice]")
        Client().post(link)
        client.post("/en/sign-in/link/join/", {"email": "player@example.com"})
        let_minutes_pass(31)
        prune()
        for url in ("/en/profile/", "/en/sign-in/", CODE_PAGE):
            assert "safe in your account" in visit(url).text("[data-notice=moved]")
        client.post(ask(client)[0])
        assert not visit("/en/profile/").one("[data-notice]")

    def test_a_guest_with_none_is_told_of_none(self, client, visit):
        Client().post(ask(client)[0])
        assert not visit("/en/profile/").one("[data-notice]")


class TestAccount:
    def test_a_deactivated_user_is_told_and_can_come_back(self, client, visit, finish, settings):
        settings.CONTACT_EMAIL = "help@example.com"
        client.post(ask(client)[0])
        assert not visit("/en/freecell/").one("[data-banner=account]")
        User.objects.update(is_active=False)
        assert "closed your account" in visit("/en/freecell/").text("[data-banner=account]")
        assert "help@example.com" in visit("/en/profile/").text("[data-notice=closed]")
        assert not visit("/en/freecell/?stored").one("[data-banner=account]")
        finish(WON)
        User.objects.update(is_active=True)
        assert (signed_in_as(client), record_of(client)) == ("player@example.com", (1, 780))

    def test_one_deleted_on_another_device_is_told_until_signing_out(self, client, visit):
        client.post(ask(client)[0])
        User.objects.all().delete()
        assert "has been deleted" in visit("/en/profile/").text("[data-notice=deleted]")
        client.post("/en/sign-out/")
        assert not visit("/en/profile/").one("[data-notice]")

    @pytest.mark.parametrize("url", [FRAME, "/en/solved/"])
    def test_a_request_that_crossed_with_the_sign_in_does_not_undo_it(self, client, url):
        link, _ = ask(client)
        in_flight = Client()
        in_flight.cookies["sessionid"] = client.cookies["sessionid"].value
        client.post(link)
        assert not {"sessionid", "account"} & in_flight.get(url).cookies.keys()

    def test_the_cookie_names_who_is_here_and_who_left(self, client):
        def seen():
            return account_cookie(client.get("/healthz").wsgi_request)

        client.cookies["account"] = "damaged"
        assert seen() == AccountCookie()
        client.post(ask(client, "a@example.com")[0])
        client.post(ask(client, "b@example.com")[0])
        first, second = User.objects.order_by("pk").values_list("pk", flat=True)
        assert seen()[:2] == (second, first)
        client.post("/en/sign-out/")
        assert seen()[:2] == (0, second)
