"""What a mail server sees of the site, and what the site makes of its refusals."""

import logging
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.models import SignIn
from accounts.sign_in import sign_in_codes
from accounts.tasks import RETRY_SECONDS, send_sign_in_mail
from freecell_site import environment
from tests.servers import MANAGE, free_port, site_env
from tests.services import smtp_server


@pytest.mark.django_db
@pytest.mark.parametrize(("code", "tries"), [(550, 1), (450, len(RETRY_SECONDS) + 1)])
def test_only_a_passing_refusal_is_tried_again(client, settings, monkeypatch, caplog, code, tries):
    queued = []
    monkeypatch.setattr("accounts.views.login.publish", lambda _, *given: not queued.append(given))
    client.post("/en/sign-in/", {"email": "a@example.com"})
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    with smtp_server(settings.EMAIL_PORT, refusal=f"{code} No a@example.com here"):
        send_sign_in_mail.apply(queued[0])
    errors = [one.getMessage() for one in caplog.records if one.levelno == logging.ERROR]
    assert [text.rpartition(": ")[2] for text in errors] == [
        f"SMTPRecipientsRefused {code}"
    ] * tries
    assert "We could not send the email" in client.get("/en/sign-in/code/").text


@pytest.mark.slow
def test_the_greeting_and_the_message_id_name_the_site(tmp_path):
    port = free_port()
    env = site_env(tmp_path, SITE_URL="http://cards.example", EMAIL_URL=f"smtp://127.0.0.1:{port}")
    with smtp_server(port) as inbox:
        subprocess.run([*MANAGE, "sendtestemail", "a@example.com"], env=env, check=True)
    assert inbox.greeting == "cards.example"
    assert inbox[0]["Message-ID"].endswith("@cards.example>")


@pytest.mark.parametrize(
    ("url", "encryption"),
    [
        ("smtp://a:b@host", ["EMAIL_USE_TLS"]),
        ("smtp+tls://a:b@host", ["EMAIL_USE_TLS"]),
        ("smtp+ssl://a:b@host", ["EMAIL_USE_SSL"]),
        ("smtp://host", []),
        ("smtp://a:b@localhost", []),
    ],
)
def test_a_password_never_leaves_the_machine_in_clear(url, encryption):
    assert [name for name, value in environment.mail(url).items() if value is True] == encryption


def test_a_sender_that_could_not_be_sent_stops_the_start(monkeypatch):
    monkeypatch.setenv("DEFAULT_FROM_EMAIL", '"Cards: x" <a@example.com>')
    assert environment.address("DEFAULT_FROM_EMAIL")
    monkeypatch.setenv("DEFAULT_FROM_EMAIL", "Cards: x <a@example.com>")
    with pytest.raises(ImproperlyConfigured, match="DEFAULT_FROM_EMAIL"):
        environment.address("DEFAULT_FROM_EMAIL")


@pytest.mark.django_db
def test_a_session_lasts_an_hour_until_it_has_signed_in(client, settings, monkeypatch):
    queued = []
    monkeypatch.setattr("accounts.views.login.publish", lambda _, *given: not queued.append(given))
    client.post("/en/sign-in/", {"email": "a@example.com"})
    assert client.session.get_expiry_age() == 3600
    pk, seed = queued[0]
    client.post(sign_in_codes.link_and_code(SignIn.objects.get(pk=pk), seed)[0])
    assert client.session.get_expiry_age() == settings.SESSION_COOKIE_AGE
