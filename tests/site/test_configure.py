"""`configure`, against a mail server on loopback that wants TLS and a password."""

import io
import os
import shutil
import ssl
import stat
import subprocess
from contextlib import contextmanager

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.management import CommandError, call_command

from freecell_site import environment
from freecell_site.deployment import answers
from freecell_site.deployment.answers import AnswerError, MailAccount
from freecell_site.deployment.env_file import EnvFile
from tests.servers import ROOT, free_port
from tests.services import loopback_certificate, smtp_server

PASSWORD = """ p$HOME ${x} #'"@:/%41+\\ """
UKR = "https://xn--80aikifvh.xn--j1amh"


@pytest.fixture
def configure(tmp_path, monkeypatch, settings):
    settings.SITE_URL = ""  # So that it is put back.

    def configure(*typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        call_command("configure", tmp_path / ".env")
        return EnvFile(tmp_path / ".env")

    return configure


@pytest.fixture
def mail_server(tmp_path, monkeypatch):
    certificate, key = loopback_certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)

    def check(server, session, envelope, mechanism, given):
        is_right = tuple(given) == (b"olha@example.com", PASSWORD.encode())
        return AuthResult(success=is_right, handled=False)

    @contextmanager
    def mail_server(**options):
        options = {"tls_context": tls, "authenticator": check, "auth_required": True} | options
        with smtp_server(port := free_port(), **options) as inbox:
            inbox.server = f"127.0.0.1:{port}"
            yield inbox

    return mail_server


def test_six_answers_make_a_private_file_and_a_second_run_changes_nothing(
    configure, mail_server, tmp_path, capsys
):
    with mail_server() as inbox:
        env = configure(
            "localhost", "приклад.укр", "Olha@Example.com", inbox.server, "", PASSWORD, ""
        )
        written = env.path.read_bytes()
        assert configure(*[""] * 6).path.read_bytes() == written
    assert stat.S_IMODE(env.path.stat().st_mode) == 0o600
    assert env["SITE_URL"] == UKR
    assert env["ADMINS"] == env["CONTACT_EMAIL"] == env["DEFAULT_FROM_EMAIL"] == "olha@example.com"
    assert environment.mail(env["EMAIL_URL"])["EMAIL_HOST_PASSWORD"] == PASSWORD
    assert len({env["SECRET_KEY"], env["POSTGRES_PASSWORD"]}) == 2
    assert [letter["Subject"] for letter in inbox] == ["A test from приклад.укр"] * 2
    printed = capsys.readouterr()
    assert "Type a domain" in printed.err
    assert "HOME" not in printed.out
    assert sorted(tmp_path.glob(".env*")) == [env.path]


def test_a_file_that_was_written_by_hand_keeps_all_but_the_new_answer(
    configure, mail_server, tmp_path
):
    with mail_server(auth_required=False) as inbox:
        lines = [
            "SITE_URL=https://приклад.укр/",
            "export SECRET_KEY='$ecret' # Never change it.",
            'POSTGRES_PASSWORD = "old"',
            "# A remark",
            f"EMAIL_URL=smtp://{inbox.server}",
            'DEFAULT_FROM_EMAIL="Cards <cards@example.com>"',
            "CONTACT_EMAIL=public@example.com",
            "WEB_PROCESSES=4",
        ]
        (tmp_path / ".env").write_text("\r\n".join([*lines, "ADMINS=a@example.com"]), "utf-8-sig")
        env = configure("", "b@example.com; c@example.com", "", "", "", "")
    assert env.path.read_text().splitlines() == [*lines, "ADMINS=b@example.com,c@example.com"]
    assert inbox[0]["From"] == "Cards <cards@example.com>"


@pytest.mark.parametrize(
    ("options", "server", "password", "cause"),
    [
        ({}, "{}", "wrong", "refused the user name or the password.*535"),
        ({}, "{}", "", "will not send from noreply@example.com with this account.*530"),
        ({"refusal": "550 Not verified"}, "{}", PASSWORD, "to olha@example.com.*550 Not verified"),
        ({"tls_context": None}, "smtp://{}", PASSWORD, "offers no encryption on port"),
        ({"tls_context": None}, "{}", "", "own relay, answer smtp://127.0.0.1:"),
        ({}, "ssl://{}", PASSWORD, "does not begin with encryption"),
        ({}, "127.0.0.1:{unused}", PASSWORD, "does not answer on port"),
    ],
)
def test_a_failure_is_explained_and_the_answers_are_kept(
    configure, mail_server, tmp_path, options, server, password, cause
):
    with mail_server(**options) as inbox:
        server = server.format(inbox.server, unused=free_port())
        with pytest.raises(CommandError, match=cause):
            configure("example.com", "olha@example.com", server, "", password, "")
    assert EnvFile(tmp_path / ".env")["SITE_URL"] == "https://example.com"


def test_a_server_that_cannot_prove_its_name_gets_no_password(configure, mail_server, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with mail_server() as inbox, pytest.raises(CommandError, match="cannot be trusted"):
        configure("example.com", "olha@example.com", inbox.server, "", PASSWORD, "")


def test_stopping_halfway_writes_nothing(configure, tmp_path):
    with pytest.raises(CommandError, match="was not written"):
        configure("example.com")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "typed",
    [
        "ПРИКЛАД.УКР",
        "\u00a0приклад.укр.\u200b ",
        "«приклад.укр»",
        "http://приклад.укр/uk/freecell/?a=1#b",
        "приклад.укр/uk/",
        f"{UKR}:443/",
    ],
)
def test_a_domain_as_people_paste_it(typed):
    assert answers.site_url(typed) == UKR


@pytest.mark.parametrize(
    ("read", "typed", "advice"),
    [
        *((answers.site_url, one, "Type a domain") for one in ("", "10.0.0.1", "a b.ua", "a@b.ua")),
        (answers.site_url, "example.com:8000", "Leave the port out"),
        (answers.site_url, "exаmple.com", r"ex\[а\]mple.com"),
        (answers.addresses, "olha", "Type an email address"),
        (answers.login, "пароль", "keyboard"),
        (MailAccount.at_server, "smtp://name:secret@example.com", "name and port"),
        (MailAccount.at_server, "example.com:smtp", "name and port"),
        (MailAccount.at_server, "", "name and port"),
    ],
)
def test_an_answer_that_will_not_do_gets_advice(read, typed, advice):
    with pytest.raises(AnswerError, match=advice):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("SMTP.example.com", "smtp+tls://smtp.example.com:587"),
        ("smtp.example.com: 465", "smtp+ssl://smtp.example.com:465"),
        ("smtp.example.com 2525", "smtp+tls://smtp.example.com:2525"),
        ("smtps://пошта.укр/", "smtp+ssl://xn--80a1acn3a.xn--j1amh:465"),
    ],
)
def test_a_mail_server_as_providers_write_it(typed, url):
    assert MailAccount.at_server(typed).url == url


@pytest.mark.parametrize(("docker", "runner"), [(0, "docker run --rm"), (1, "freecell-site")])
def test_the_script_uses_docker_if_that_runs_and_otherwise_python(tmp_path, docker, runner):
    stand_ins = {
        "bin/docker": f'[ "$1" = info ] && exit {docker}; echo docker "$1" "$2"',
        "bin/setup": "",
        ".venv/bin/freecell-site": "echo freecell-site",
    }
    for name, script in stand_ins.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
    script = shutil.copy(ROOT / "bin/configure", tmp_path / "bin")
    assert subprocess.check_output([script], env=env, input="", text=True).strip() == runner


@pytest.mark.parametrize("typed", ["Пасьянс <a@приклад.укр>", "a@приклад.укр", "Cards <a@b.com>"])
def test_an_earlier_sender_is_offered_as_it_was_typed(typed):
    assert answers.as_typed(answers.address(typed)) == typed
