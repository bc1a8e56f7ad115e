import json
import re
import time
from datetime import timedelta
from functools import partial
from pathlib import Path
from smtplib import SMTPServerDisconnected

import pytest
from django.contrib.staticfiles.finders import find
from django.core import mail, signing
from django.core.cache import cache
from django.core.mail.backends.locmem import EmailBackend
from django.db import connection
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import MailCount, Player, SignIn, User
from accounts.sign_in import sign_in_codes
from accounts.sign_in.sign_in_codes import spend_code
from accounts.tasks import prune, resend_lost_mail
from games.models import Result
from stats.distributions import rebuild
from stats.models import Sample, Tally
from tests.hands import WON, token_for
from tests.markup import Page
from tests.servers import free_port, read_letter
from tests.together import at_once

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]
CODE_PAGE, DELETE = "/en/sign-in/code/", "/en/profile/delete/"


def ask(browser, email="player@example.com", language="en", **fields):
    response = browser.post(f"/{language}/sign-in/", {"email": email, **fields})
    assert response.status_code == 302
    return read_letter(mail.outbox[-1].body)


def signed_in_as(browser):
    who = Page(browser.get("/en/profile/")).one(".who")
    return who and who.text


def record_of(browser):
    page = Page(browser.get("/en/profile/"))
    return page.stat("wins"), page.stat("xp")


def let_minutes_pass(minutes):
    SignIn.objects.update(created_at=F("created_at") - timedelta(minutes=minutes))


def delete_form(browser):
    return {"owner": Page(browser.get(DELETE)).one("[name=owner]")["value"]}


def wrong(code, by):
    return f"{(int(code) + by) % 10**8:08}"


class TestLetter:
    def test_it_is_text_and_html_in_the_readers_language(self, client):
        link, code = ask(client, language="uk")
        (letter,) = mail.outbox
        assert "код для входу" in letter.subject
        assert link.startswith("http://testserver/uk/sign-in/link/")
        assert all(part in letter.alternatives[0].content for part in (link, code, "Увійти"))

    def test_only_hashes_are_stored(self, client):
        link, code = ask(client)
        stored = str(SignIn.objects.values().get())
        assert code not in stored
        assert link.partition("=")[2] not in stored

    def test_a_failure_is_logged_and_retried(self, client, monkeypatch, caplog):
        deliver, failures = EmailBackend.send_messages, [SMTPServerDisconnected(), TimeoutError()]

        def unreliable(backend, messages):
            deliver(backend, messages)  # The server may take a letter and then drop the line.
            if failures:
                raise failures.pop()

        monkeypatch.setattr(EmailBackend, "send_messages", unreliable)
        link, code = ask(client)
        client.post(link)
        assert [read_letter(letter.body) for letter in mail.outbox] == [(link, code)] * 3
        assert signed_in_as(client) == "player@example.com"
        assert caplog.text.count("Mail for sign-in") == 2
        assert code not in caplog.text
        assert list(MailCount.objects.values_list("sent", "failed")) == [(1, 1)]

    def test_the_visitor_is_told_while_it_keeps_failing(self, client, visit, settings):
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
        client.post("/en/sign-in/", {"email": "a@example.com"})
        assert "We could not send the email" in visit(CODE_PAGE).text("[data-mail]")

    def test_the_visitor_is_told_when_no_worker_takes_it(self, client, visit, monkeypatch):
        monkeypatch.setattr("accounts.views.login.publish", lambda *arguments: True)
        client.post("/en/sign-in/", {"email": "a@example.com"})
        assert not visit(CODE_PAGE).one("[data-mail]")
        for minutes, state in [(0, "waiting"), (1, "late"), (30, "expired")]:
            let_minutes_pass(minutes)
            assert visit("/en/sign-in/progress/").one("[data-state]")["data-state"] == state

    def test_one_that_a_restart_lost_is_sent_once_with_a_code_that_works(self, client, monkeypatch):
        monkeypatch.setattr("accounts.views.login.publish", lambda *given: True)
        client.post("/en/sign-in/", {"email": "lost@example.com"})
        for fate in ({"mail_sent": True}, {"mail_failures": 20}, {"is_from_server": True}):
            sign_in_codes.issue(email="other@example.com", language="en", **fate)
        started_at = timezone.now()
        sign_in_codes.issue(email="queued@example.com", language="en")
        for _ in range(2):
            resend_lost_mail.delay(started_at)
        assert [letter.to for letter in mail.outbox] == [["lost@example.com"]]
        client.post("/en/sign-in/code/", {"code": read_letter(mail.outbox[0].body)[1]})
        assert Page(client.get("/en/profile/")).text(".who") == "lost@example.com"

    def test_its_link_and_code_outlive_a_change_of_key(self, client, settings):
        link, code = ask(client)
        settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "the next key"
        client.post(CODE_PAGE, {"code": code})
        (other := Client()).post(link)
        assert signed_in_as(client) == signed_in_as(other) == "player@example.com"


@pytest.mark.parametrize("end", ["five wrong codes", "its time"])
def test_the_address_and_the_way_on_outlast_a_code(client, visit, end):
    ask(client, next="/en/golf/")
    assert visit(CODE_PAGE).one("#code[autofocus]")
    if end == "its time":
        let_minutes_pass(31)
    for digit in "01234":
        page = Page(client.post(CODE_PAGE, {"code": digit * 8}))
    assert "can no longer be used" in page.text()
    assert page.one("[name=next]")["value"] == "/en/golf/"
    for form in (page, visit("/en/sign-in/")):
        assert form.one("#email")["value"] == "player@example.com"


class TestLink:
    def test_it_survives_a_mail_scanner(self, client):
        link, _ = ask(client)
        scanner = Client()
        scanner.head(link)
        pages = [Page(scanner.get(link)) for _ in range(2)]
        assert signed_in_as(scanner) is None
        inline, unsent = pages[1].all("script")  # Neither sends anything.
        assert "solitaire.prefers" in inline.text
        code = inline.text + Path(find(unsent["src"].removeprefix("/static/"))).read_text()
        code = re.sub(r'addEventListener\("(click|submit)"|\.submitter\b', "", code)
        assert not re.search("submit|click|fetch", code, re.IGNORECASE)
        let_minutes_pass(11)
        client.post(link)
        assert signed_in_as(client) == "player@example.com"

    def test_each_browser_brings_its_own_wins_and_the_code_still_works(self, client, finish):
        other = Client()
        finish(WON, browser=other)
        link, code = ask(client)
        finish(WON)
        other.post(link)
        assert record_of(other) == record_of(client) == (1, 780)
        assert signed_in_as(client) is None
        client.post(CODE_PAGE, {"code": code})
        assert record_of(client) == record_of(other) == (2, 780 + 195)

    @pytest.mark.parametrize("fate", ["used", "expired", "cut short"])
    def test_a_dead_one_offers_a_new_one_in_the_readers_language(self, client, fate):
        link, _ = ask(Client(), language="uk")
        if fate == "used":
            Client().post(link)
        let_minutes_pass(31 if fate == "expired" else 0)
        for request in (client.get, client.post):
            page = Page(request(link[:-1] if fate == "cut short" else link))
            assert "Можемо надіслати нове" in page.text()
            assert page.one("input[type=email]")
        assert signed_in_as(client) is None

    @pytest.mark.django_db(transaction=True)
    def test_of_simultaneous_clicks_one_signs_in(self, client):
        link, _ = ask(client)
        responses = at_once(*(partial(Client().post, link) for _ in range(6)))
        assert sorted(response.status_code for response in responses) == [200] * 5 + [302]

    @pytest.mark.django_db(transaction=True)
    def test_two_links_clicked_at_once_make_one_account(self, client, finish):
        browsers = {Client(): ask(client, "twice@example.com")[0] for _ in range(2)}
        finish(WON, browser=next(iter(browsers)))
        at_once(*(partial(browser.post, link) for browser, link in browsers.items()))
        assert [record_of(browser) for browser in browsers] == [(1, 780)] * 2

    def test_a_deactivated_user_is_turned_away_and_keeps_playing_as_a_guest(self, client, finish):
        User.objects.create_user("player@example.com", is_active=False)
        finish(WON)
        assert client.post(ask(client)[0]).status_code == 403
        assert (signed_in_as(client), record_of(client)) == (None, (1, 780))


class TestCode:
    @pytest.mark.parametrize("form", ["{}{}", " {} {} ", "{}-{}", "Code: {}{}."])
    def test_ways_of_typing_it(self, client, form):
        _, code = ask(client)
        client.post(CODE_PAGE, {"code": form.format(code[:4], code[4:])})
        assert signed_in_as(client) == "player@example.com"

    @pytest.mark.parametrize(("misses", "works"), [(4, True), (5, False)])
    def test_there_are_five_tries_and_a_slip_costs_none(self, client, misses, works):
        _, code = ask(client)
        assert "has 8 digits" in Page(client.post(CODE_PAGE, {"code": "123"})).text()
        for miss in range(misses):
            client.post(CODE_PAGE, {"code": wrong(code, miss + 1)})
        client.post(CODE_PAGE, {"code": code})
        assert bool(signed_in_as(client)) is works

    @pytest.mark.django_db(transaction=True)
    def test_guesses_that_arrive_together_each_cost_a_try(self, client):
        _, code = ask(client)
        asked = list(SignIn.objects.all())
        at_once(*(partial(spend_code, asked, wrong(code, by)) for by in range(1, 8)))
        assert SignIn.objects.get().code_tries == 5

    def test_it_works_only_in_the_browser_that_asked_and_only_once(self, client):
        _, code = ask(client)
        other = Client()
        ask(other)
        assert other.post(CODE_PAGE, {"code": code}).status_code == 200
        assert client.post(CODE_PAGE, {"code": code}).status_code == 302
        client.post("/en/sign-out/")
        client.post(CODE_PAGE, {"code": code})
        assert signed_in_as(client) is None

    def test_it_expires(self, client):
        _, code = ask(client)
        let_minutes_pass(31)
        assert "no longer be used" in Page(client.post(CODE_PAGE, {"code": code})).text()

    def test_the_first_of_two_letters_still_works(self, client):
        _, code = ask(client)
        ask(client)
        client.post(CODE_PAGE, {"code": code})
        assert signed_in_as(client) == "player@example.com"


class TestAsking:
    @pytest.mark.parametrize(
        "spellings",
        [
            [" Player@Example.COM ", "player@example.com", "Pat <player@example.com>"],
            ["a@straße.de", "a@xn--strae-oqa.de"],
            ["a@приклад.укр", "a@xn--80aikifvh.xn--j1amh", "mailto:A@Приклад.укр"],
        ],
    )
    def test_every_spelling_is_one_account(self, spellings):
        for email in spellings:
            assert Client().post(ask(Client(), email)[0]).status_code == 302
        assert User.objects.count() == 1

    @pytest.mark.parametrize(
        "email",
        [
            "",
            "player",
            '"a"@x.com',
            "=?utf-8?q?a?=@x.com",
            "a@" + "é" * 63 + ".com",
            "a@b",
            "a@x.com\nBcc: b@x.com",
            "a@x.com, b@x.com",
            "a" * 300 + "@x.com",
            "a\0@x.com",
        ],
        ids=repr,
    )
    def test_a_bad_address_is_explained(self, client, email):
        page = Page(client.post("/uk/sign-in/", {"email": email}))
        assert "не схоже на електронну адресу" in page.text()
        assert mail.outbox == []

    def test_known_and_unknown_addresses_get_the_same_pages(self):
        User.objects.create_user("old@example.com")
        pages = [
            Page(Client().post("/en/sign-in/", {"email": f"{name}@example.com"}, follow=True))
            for name in ("old", "new")
        ]
        assert pages[0].text().replace("old@", "new@") == pages[1].text()

    @pytest.mark.parametrize(
        ("wanted", "reached"),
        [
            ("/en/freecell/", "/en/freecell/"),
            ("https://example.com/", "/en/profile/"),
            ("//example.com/", "/en/profile/"),
            ("/\\example.com/", "/en/profile/"),
            ("javascript:alert(1)", "/en/profile/"),
        ],
    )
    def test_next_stays_on_the_site(self, client, wanted, reached):
        assert client.post(ask(client, next=wanted)[0])["Location"] == reached

    @pytest.mark.parametrize(
        ("email", "client_ip", "gap", "allowed"),
        [
            ("same@example.com", "127.0.1.{}", 0, 3),
            ("same@example.com", "127.0.1.{}", 61, 10),
            ("{}@example.com", "127.0.0.1", 0, 20),
            ("{}@example.com", "127.0.0.1", 10, 100),
        ],
    )
    @pytest.mark.slow
    def test_rate_limits(self, client, monkeypatch, email, client_ip, gap, allowed):
        start = time.time()
        for number in range(allowed + 1):
            monkeypatch.setattr("time.time", lambda number=number: start + number * gap)
            form, address = {"email": email.format(number)}, client_ip.format(number)
            response = client.post("/en/sign-in/", form, REMOTE_ADDR=address)
        assert (len(mail.outbox), response.status_code) == (allowed, 429)
        assert "too many emails" in response.text

    @pytest.mark.parametrize(
        "address", ["/accounts/login/", "/en/accounts/signup/", "/admin/password_change/"]
    )
    def test_there_is_no_password_page(self, client, address):
        client.force_login(User.objects.create_superuser("a@example.com"))
        assert client.get(address, follow=True).status_code == 404


class TestAfterwards:
    def test_a_guest_cookie_never_opens_the_account(self, client, finish):
        finish(WON)
        copy = Client()
        copy.cookies["guest"] = client.cookies["guest"].value
        client.post(ask(client)[0])
        assert (signed_in_as(copy), record_of(copy)) == (None, (0, 0))

    def test_a_forged_guest_cookie_is_nobody(self, client, finish):
        finish(WON)
        forged = signing.TimestampSigner(key="wrong").sign(Player.objects.get().guest_key.hex)
        client.cookies["guest"] = forged
        assert record_of(client) == (0, 0)

    def test_signing_out_leaves_nothing_behind(self, client, finish):
        finish(WON)
        client.post(ask(client)[0])
        client.post("/en/sign-out/")
        assert (signed_in_as(client), record_of(client)) == (None, (0, 0))

    def test_the_download_holds_the_account_and_its_games(self, client, finish):
        finish(WON)
        client.post(ask(client)[0])
        data = json.loads(client.get("/en/profile/data/").getvalue())
        assert (data["account"]["email"], data["xp"]) == ("player@example.com", 780)
        assert data["results"][0]["log"] == WON.line
        stored = {field.name for field in Result._meta.fields} - {"id", "player"}
        assert stored <= data["results"][0].keys()

    @pytest.mark.parametrize("has_account", [True, False])
    def test_deleting_removes_one_persons_data_and_nobody_elses(self, client, finish, has_account):
        finish(WON, browser=Client())
        finish(WON)
        rebuild()
        if has_account:
            client.post(ask(client)[0])
        form = delete_form(client)
        assert Result.objects.count() == 2
        client.post(DELETE, form)
        counts = [model.objects.count() for model in (User, SignIn, Player, Result, Tally, Sample)]
        assert counts == [0, 0, 1, 1, 1, 1]

    def test_deleting_after_signing_out_elsewhere_does_not_claim_success(self, client):
        client.post(ask(client)[0])
        form = delete_form(client)
        client.post("/en/sign-out/")
        assert "Nothing was deleted" in client.post(DELETE, form, follow=True).text
        assert User.objects.exists()

    @pytest.mark.django_db(transaction=True)
    def test_deleting_during_a_win_succeeds(self, client, finish):
        client.post(ask(client)[0])
        finish(WON)
        win = partial(client.post, "/en/freecell/results/", {"token": token_for(WON)})
        at_once(win, partial(client.post, DELETE, delete_form(client)))
        assert not User.objects.exists()

    def test_a_win_that_crossed_with_the_sign_in_joins_the_account(self, client, finish):
        link, _ = ask(client)
        in_flight = Client()
        in_flight.cookies["guest"] = client.cookies["guest"].value
        client.post(link)
        finish(WON, browser=in_flight)
        client.cookies["guest"] = in_flight.cookies["guest"].value
        assert record_of(client) == (1, 780)

    def test_expired_sign_ins_are_pruned(self, client):
        ask(client, "old@example.com")
        let_minutes_pass(31)
        ask(client, "new@example.com")
        prune()
        assert SignIn.objects.get().email == "new@example.com"

    def test_expired_rate_limit_counts_are_pruned(self):
        cache.set_many({"old": 1}, timeout=-5)
        cache.set("new", 1)
        prune()
        with connection.cursor() as cursor:
            cursor.execute("SELECT cache_key FROM cache")
            assert cursor.fetchall() == [(":1:new",)]


def test_asking_again_starts_from_the_address_that_this_browser_typed(client):
    ask(client, "player@exmaple.com")
    assert Page(client.get("/en/sign-in/")).one("#email")["value"] == "player@exmaple.com"
    assert Page(Client().get("/en/sign-in/")).one("#email")["value"] == ""
