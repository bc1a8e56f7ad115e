"""On a site that others can reach, staff need an authenticator app's code after the email."""

import base64
import hmac
import time
from io import StringIO
from urllib.parse import unquote

import pytest
from allauth.mfa.models import Authenticator
from allauth.mfa.utils import decrypt
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.core import mail
from django.core.management import call_command

from accounts.models import Player, SignIn, User
from accounts.sign_in.admin_hours import needs_second_factor
from accounts.sign_in.second_factor import set_up_link
from freecell_site.publishing.models import Article
from freecell_site.runtime.known_key import remember_key
from tests.accounts.forms import Browser, filled, first_answer_dropped, first_answer_kept, together
from tests.hands import WON, token_for
from tests.markup import Page
from tests.servers import read_letter

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_run_at_once")]
EMAIL, APP, CODES = "owner@example.com", "/en/sign-in/app/", "/en/sign-in/recovery-codes/"


@pytest.fixture(autouse=True)
def public(settings):
    settings.IS_PUBLIC, settings.LANGUAGE_CODE = True, "en"
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"request_login_code": ""}


def app_code(key, seconds_later=0):
    """RFC 6238, as a phone works it out."""
    step = int(time.time() + seconds_later) // 30
    digest = hmac.digest(base64.b32decode(key.replace(" ", "")), step.to_bytes(8), "sha1")
    return f"{int.from_bytes(digest[digest[-1] & 15 :][:4]) % 2**31 % 10**6:06}"


def by_email(browser, email=EMAIL, then="/admin/"):
    """The page that follows the email's link."""
    browser.post(*filled(browser.open(f"/en/sign-in/?next={then}"), email=email))
    return press_link(browser, read_letter(mail.outbox[-1].body)[0])


def by_command(browser):
    call_command("make_admin", EMAIL, stdout=(output := StringIO()))
    return press_link(browser, output.getvalue().split()[-1])


def staff_link():
    return set_up_link(User.objects.create_superuser(EMAIL), "", "seed")


def press_link(browser, link):
    return Page(browser.send(filled(browser.open(link))))


def type_code(browser, page, code, **more):
    return Page(browser.send(filled(page, code=code, **more)))


def is_in(browser):
    return browser.get("/admin/").status_code == 200


class Staff:
    """Somebody who has set up an app, from this page."""

    def __init__(self, browser, page):
        self.browser, self.key = browser, page.text("[data-secret]")
        self.page = type_code(browser, page, app_code(self.key))
        self.codes = [one.text for one in self.page.all(".recovery-codes li")]


@pytest.fixture
def owner():
    return Staff(browser := Browser(), by_command(browser))


@pytest.mark.parametrize(
    ("url", "is_needed"),
    [
        ("", False),
        ("http://127.0.0.1:8000", False),
        ("http://[::1]:8000", False),
        ("http://192.168.1.20:8000", True),
        ("http://example.com", True),
    ],
)
def test_only_loopback_does_without(settings, url, is_needed):
    settings.IS_PUBLIC, settings.SITE_URL = False, url
    assert needs_second_factor(User(is_staff=True)) == is_needed


def test_a_player_sees_none_of_it(owner):
    User.objects.update(is_staff=False, is_superuser=False)
    for email in (EMAIL, "player@example.com"):
        by_email(browser := Browser(), email)
        assert [browser.open(url).text(".who") for url in (APP, CODES)] == [email] * 2


class TestSettingUp:
    def test_it_ends_with_ten_codes_and_the_admin(self, owner):
        assert len(set(owner.codes)) == 10
        assert "Your wins" not in owner.page.text()
        assert owner.page.one("main .primary")["href"] == "/admin/"
        assert is_in(owner.browser)
        assert owner.browser.session.get_expiry_age() > 300 * 24 * 3600

    def test_it_cannot_be_skipped_and_its_key_outlasts_a_reload_and_a_slip(self):
        page = by_command(browser := Browser())
        assert not is_in(browser)
        assert page.one(".qr svg path")
        assert not page.one("main [style], main style, main img"), "The CSP would block it"
        wrong = type_code(browser, page, "")
        assert "not right" in wrong.text("#problem")
        assert len({one.text("[data-secret]") for one in (page, wrong, browser.open(APP))}) == 1
        assert not browser.open("/en/profile/").one(".who")

    @pytest.mark.parametrize("stopped", ["before the link", "at the key", "at the code"])
    def test_too_late_it_says_whom_to_ask_and_offers_no_email(self, monkeypatch, stopped):
        browser, link = Browser(), staff_link()
        if stopped == "before the link":
            SignIn.objects.all().delete()  # As `prune` does.
            page = browser.open(link)
        else:
            page, later = press_link(browser, link), time.time() + 31 * 60
            monkeypatch.setattr("time.time", lambda: later)
            if stopped == "at the key":
                page = browser.open(page.response.wsgi_request.path)
            else:
                page = type_code(browser, page, app_code(page.text("[data-secret]")))
        assert "30 minutes old. Ask the site’s owner" in page.text("[data-notice=dead-link]")
        assert not page.one("main form")

    @pytest.mark.parametrize("language", ["uk", "en"])
    def test_it_is_in_the_browsers_language(self, language):
        browser = Browser()
        browser.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        page = press_link(browser, staff_link())
        assert (page.one("html")["lang"], bool(page.one("[data-secret]"))) == (language, True)

    def test_its_used_link_leads_its_owner_to_the_admin(self):
        browser, link = Browser(), staff_link()
        Staff(browser, press_link(browser, link))
        SignIn.objects.all().delete()
        assert browser.get(link).url == "/admin/"

    def test_the_app_names_the_site_in_its_own_letters(self, settings):
        settings.SITE_URL = "https://xn--80aikifvh.xn--j1amh"
        page = press_link(Browser(), staff_link())
        assert unquote(page.one("[href^=otpauth]")["href"]).endswith("&issuer=приклад.укр")

    def test_a_mailbox_alone_gives_a_players_rights_and_says_whom_to_ask(self):
        User.objects.create_superuser(EMAIL)
        page = by_email(browser := Browser())
        assert page.one("[data-notice=no-app]")
        assert not browser.open(APP).one("[data-secret]")
        assert browser.open("/en/profile/").text(".who") == EMAIL
        Staff(other := Browser(), by_command(other))
        assert (is_in(browser), is_in(other)) == (False, True)

    def test_a_mailbox_cannot_replace_an_app(self, owner):
        thief = Browser()
        assert not by_email(thief).one("[data-secret]")
        assert not type_code(thief, thief.open(APP), "000000", replace="on").one("[data-secret]")
        assert not thief.open(CODES).one(".recovery-codes")
        assert not is_in(thief)

    def test_a_copy_of_the_earlier_cookie_cannot_finish_it(self):
        by_email(browser := Browser())
        copy = Browser(browser)
        assert by_command(browser).one("[data-secret]")
        assert not copy.open(APP).one("[data-secret]")

    def test_the_codes_are_not_shown_for_long_or_in_the_admin(self, owner):
        assert owner.browser.get("/admin/mfa/authenticator/").status_code == 404
        Authenticator.objects.update(created_at="2020-01-01T00:00Z")
        assert owner.browser.get(CODES).status_code == 302


class TestSigningIn:
    def test_nothing_is_merged_or_said_before_the_code(self, owner):
        browser = Browser()
        browser.post(*filled(browser.open("/en/freecell/1/"), "#game", token=token_for(WON)))
        page = by_email(browser, then="/en/profile/")
        assert not page.one(".message")
        assert Player.objects.get(results__won=True).is_guest
        assert not SignIn.objects.latest("pk").used_at, "Or another browser could add its wins"
        code = app_code(owner.key, -30)
        assert (
            "You are signed in" in type_code(browser, page, f" {code[:3]} {code[3:]}").response.text
        )
        assert browser.open("/en/profile/").stat("wins") == 1
        assert is_in(browser)

    @pytest.mark.parametrize("kind", ["app", "recovery"])
    def test_each_code_works_once(self, owner, kind):
        code, first, second = app_code(owner.key) if kind == "app" else owner.codes[3], *two()
        page = type_code(first, by_email(first), code)
        assert ("codes left: 9" in page.response.text) == (kind == "recovery")
        assert "has been used" in type_code(second, by_email(second), code).text("#problem")
        assert (is_in(first), is_in(second)) == (True, False)

    def test_guesses_are_limited_across_emails_and_hours_but_not_the_command(
        self, owner, monkeypatch
    ):
        start, thief = time.time(), Browser()
        for hour in range(5):
            monkeypatch.setattr("time.time", lambda hour=hour: start + hour * 3600)
            form = filled(by_email(thief), code="00000000")
            statuses = [thief.post(*form).status_code for _ in range(6)]
            assert statuses == ([200] * 5 + [429] if hour < 4 else [429] * 6)
        Staff(browser := Browser(), by_command(browser))
        assert is_in(browser)

    @pytest.mark.parametrize("end", ["time", "deactivation"])
    def test_a_sign_in_that_is_left_waiting_ends(self, owner, monkeypatch, end):
        page, later = by_email(browser := Browser()), time.time() + 31 * 60
        if end == "time":
            monkeypatch.setattr("time.time", lambda: later)
        else:
            User.objects.update(is_active=False)
        assert "send you a new one" in type_code(browser, page, owner.codes[0]).text()


def two():
    return Browser(), Browser()


@pytest.mark.parametrize("before", ["the promotion", "the upgrade"])
def test_an_earlier_session_has_no_right_until_it_passes(settings, before):
    settings.IS_PUBLIC = before == "the promotion"
    User.objects.create_user(EMAIL, is_staff=not settings.IS_PUBLIC)
    by_email(browser := Browser())
    settings.IS_PUBLIC = True
    User.objects.update(is_staff=True, is_superuser=True)
    draft = Article.objects.create(title="Tips", language="en", text="Wait.").get_absolute_url()
    urls = ["/admin/", draft, "/en/profile/delete/"]
    assert [browser.get(url).status_code for url in urls] == [302, 404, 302]
    assert not browser.open(APP).one("[data-secret]")
    assert browser.open("/en/profile/").text(".who") == EMAIL
    Staff(browser, by_command(browser))
    assert [browser.get(url).status_code for url in urls] == [200] * 3


class TestALostPhone:
    def assert_replaced(self, owner, browser, page):
        new = Staff(browser, page)
        assert (is_in(browser), is_in(owner.browser)) == (True, False)
        page = by_email(other := Browser())
        for code in (app_code(owner.key), owner.codes[5]):
            assert type_code(other, page, code).one("#problem")
        type_code(other, page, app_code(new.key))
        assert is_in(other)

    def test_a_recovery_code_sets_up_another(self, owner):
        form = filled(by_email(browser := Browser()), code=owner.codes[0], replace="on")
        page = browser.open(first_answer_dropped(browser, form).url)
        assert not page.one("#problem")
        self.assert_replaced(owner, browser, page)

    def test_so_does_the_commands_link_and_meanwhile_the_mailbox_does_not(self, owner):
        page = by_command(browser := Browser())
        assert not by_email(Browser()).one("[data-secret]")
        self.assert_replaced(owner, browser, page)

    def test_a_superusers_link_sets_up_new_staff_and_another_replaces_their_app(self, owner):
        user = User.objects.create_user("staff@example.com")
        page = owner.browser.open(f"/admin/accounts/user/{user.pk}/change/")
        assert not page.one("[href$='/app/']")
        saving = filled(page, "#user_form", is_staff="on", is_active="on")
        form = filled(Page(owner.browser.send(saving)), "#content form")
        link = Page(first_answer_kept(owner.browser, form)).text(".to-copy")
        staff = Staff(browser := Browser(), press_link(browser, link))
        assert "has been used" in Page(owner.browser.post(*form)).text("#content")
        assert (LogEntry.objects.count(), is_in(browser)) == (2, True)
        own = f"/admin/accounts/user/{User.objects.get(email=EMAIL).pk}/app/"
        assert [one.browser.get(own).status_code for one in (owner, staff)] == [403, 403]

        def another_link():
            again = filled(owner.browser.open(form[0]), "#content form")
            return Page(owner.browser.post(*again)).text(".to-copy")

        begun = press_link(stranger := Browser(), another_link())
        unused, _ = another_link(), another_link()
        assert not is_in(browser)
        assert not Staff(stranger, begun).codes
        assert Browser().open(unused).one("[data-notice=dead-link]")
        states = owner.browser.open("/admin/accounts/user/").all(".field-role")
        assert [one.text for one in states] == ["Staff, no app yet", "Superuser"]


class TestTheStoredSecrets:
    def test_no_table_holds_one_even_during_the_set_up(self):
        def stored():
            sessions = [one.get_decoded() for one in Session.objects.all()]
            return repr([sessions, list(Authenticator.objects.values("data"))])

        page = by_command(browser := Browser())
        key = page.text("[data-secret]").replace(" ", "")
        assert key not in stored()
        Staff(browser, page)
        assert key not in stored()
        assert (
            decrypt(Authenticator.objects.get(type="recovery_codes").data["seed"]) not in stored()
        )

    def test_they_outlast_a_change_of_key_and_the_end_of_its_fallback(self, owner, settings):
        old = settings.SECRET_KEY
        for settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS in (
            [old, "new"],
            ["new", old],
            ["new"],
        ):
            remember_key()
        for code in (app_code(owner.key), owner.codes[0]):
            type_code(browser := Browser(), by_email(browser), code)
            assert is_in(browser)

    def test_they_go_with_a_key_that_is_given_up(self, owner, settings):
        settings.SECRET_KEY = "new"
        remember_key()
        page = by_email(browser := Browser())
        assert page.one("[data-notice=no-app]")
        Staff(browser, by_command(browser))
        assert is_in(browser)


@pytest.mark.parametrize(
    "twice",
    [
        first_answer_dropped,
        first_answer_kept,
        pytest.param(together, marks=pytest.mark.django_db(transaction=True)),
    ],
)
class TestSecondPress:
    def test_at_the_set_up(self, twice):
        page = by_command(browser := Browser())
        answer = twice(browser, filled(page, code=app_code(page.text("[data-secret]"))))
        assert len(browser.open(answer.url).all(".recovery-codes li")) == 10
        assert is_in(browser)

    def test_at_the_code(self, owner, twice):
        Authenticator.objects.update(created_at="2020-01-01T00:00Z")
        page = by_email(browser := Browser())
        answer = twice(browser, filled(page, code=app_code(owner.key)))
        assert browser.open(answer.url).response.wsgi_request.path == "/admin/"
