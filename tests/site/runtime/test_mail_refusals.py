"""A mail server that refuses the site itself: who is blamed, who is told, and how it ends."""

from datetime import timedelta

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.test import Client
from django.utils import timezone

from accounts.sign_in import mail_server
from freecell_site import celery_app
from tests.markup import Page
from tests.servers import free_port
from tests.staff import owners_browser

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.usefixtures("tasks_run_at_once"),
    pytest.mark.filterwarnings("ignore:Session.login_data is deprecated"),
]


class Provider:
    """Takes the password `right`, and otherwise says what a test tells it to."""

    password, logins, letters = b"right", 0, 0
    mail = rcpt = data = "250 OK"

    def authenticate(self, server, session, envelope, mechanism, given):
        self.logins += 1
        return AuthResult(success=given.password == self.password, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        envelope.mail_from = address
        return self.mail if session.authenticated else "530 5.7.0 Authentication required"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.rcpt

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters += 1
        return self.data


@pytest.fixture
def provider(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "site", "right"
    provider = Provider()
    options = {"authenticator": provider.authenticate, "auth_require_tls": False}
    controller = Controller(
        provider, "127.0.0.1", settings.EMAIL_PORT, server_hostname="localhost", **options
    )
    controller.start()
    yield provider
    controller.stop()


@pytest.fixture
def beat(settings):
    celery_app.loader.import_default_modules()
    return celery_app.tasks[settings.CELERY_BEAT_SCHEDULE["mail"]["task"]]


def told(email="a@example.com"):
    return Page(Client().post("/en/sign-in/", {"email": email}, follow=True)).text("[data-state]")


def readiness():
    answer = Client().get("/readyz")
    assert answer.json()["mail"] == "ok" or answer.status_code == 503
    return answer.json()["mail"]


def assert_the_site_takes_the_blame():
    assert "The fault is the site’s" in told()
    assert readiness() == "refused"
    health = Page(owners_browser().get("/admin/")).text(".health")
    assert "The mail server has refused the site" in health


@pytest.mark.parametrize(
    ("setting", "value"),
    [("EMAIL_HOST_PASSWORD", "wrong"), ("EMAIL_HOST_PASSWORD", ""), ("EMAIL_USE_TLS", True)],
)
def test_wrong_settings_are_the_sites_fault_until_they_are_mended(
    provider, settings, setting, value
):
    right = getattr(settings, setting)
    setattr(settings, setting, value)
    assert_the_site_takes_the_blame()
    setattr(settings, setting, right)
    assert readiness() == "ok"


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("mail", "553 That sender is not yours"),
        ("rcpt", "530 Log in first"),
        ("rcpt", "554 5.7.1 <a@example.com>: Access denied"),
        ("rcpt", "550 Relay not permitted"),
        ("data", "554 The domain is not verified"),
    ],
)
def test_so_is_any_refusal_but_of_the_address_until_a_letter_goes(provider, beat, step, reply):
    setattr(provider, step, reply)
    assert_the_site_takes_the_blame()
    beat()
    assert readiness() == "refused"
    setattr(provider, step, "250 OK")
    assert ("We have sent" in told(), readiness()) == (True, "ok")


def test_an_unknown_address_is_no_alarm_whatever_its_name(provider):
    provider.rcpt = "550 5.1.1 <sender@example.com>: No such user"
    assert ("Check the address" in told("sender@example.com"), readiness()) == (True, "ok")


def test_a_server_that_is_down_does_not_blame_the_address(provider, settings, beat):
    settings.EMAIL_PORT = free_port()
    beat()
    assert "The fault is the site’s" in told()


@pytest.mark.parametrize("found_by", ["a player", "the probe"])
def test_health_shows_a_server_that_is_away_until_it_is_back(provider, beat, monkeypatch, found_by):
    def refuse(*given):
        raise ConnectionRefusedError

    owner = owners_browser()
    with monkeypatch.context() as patch:
        patch.setattr("smtplib.SMTP.connect", refuse)
        (told if found_by == "a player" else beat)()
    assert "The mail server does not answer" in Page(owner.get("/admin/")).text(".health[open]")
    assert readiness() == "down"
    beat()
    assert "mail server" not in Page(owner.get("/admin/")).text(".health")
    assert readiness() == "ok"


def test_with_nobody_signing_in_a_refusal_and_its_end_are_still_found(provider, beat, monkeypatch):
    provider.password = b"changed"
    beat()
    assert readiness() == "refused"
    beat()
    provider.password, logins = b"right", provider.logins
    beat()
    assert (readiness(), provider.logins) == ("refused", logins)
    later = timezone.now() + timedelta(seconds=mail_server.PROBE_SECONDS_IN_TROUBLE + 1)
    monkeypatch.setattr("django.core.cache.backends.db.tz_now", lambda: later)
    beat()
    assert (readiness(), provider.letters) == ("ok", 0)
