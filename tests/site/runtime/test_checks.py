"""A public site: what stops its start, and how it behaves behind a proxy."""

import logging
import os
import runpy
import subprocess
import sys
from datetime import timedelta
from http.client import HTTPConnection
from unittest import mock
from uuid import uuid4

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import override_settings
from django.utils import timezone

from freecell_site.logs import RedactingFormatter
from freecell_site.runtime.checks import require_broker, require_settings
from stats.models import Recompute
from tests.servers import MANAGE, ROOT, copy_prepared, free_port, running_site, site_env

PUBLIC = {
    "SITE_URL": "https://example.com",
    "SECRET_KEY": "$0123456789" * 5,
    "DATABASE_URL": "postgres://site:hunter2@127.0.0.1:1/site",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "EMAIL_URL": "smtp://127.0.0.1:1",
}
CELERY = [sys.executable, "-m", "celery", "--app=freecell_site"]


def read_settings(folder, **variables):
    with mock.patch.dict(os.environ, site_env(folder, **variables), clear=True):
        return runpy.run_path(str(ROOT / "freecell_site/settings.py"))


def check(requirement, folder, **variables):
    """What a start does with these variables, without the cost of a process."""
    read = read_settings(folder, **variables)
    looked_at = ("IS_PUBLIC", "DEBUG", "REDIS_URL", "SECRET_KEY", "SECURE_HSTS_")
    with (
        mock.patch.dict(os.environ, site_env(folder, **variables), clear=True),
        override_settings(**{name: read[name] for name in read if name.startswith(looked_at)}),
    ):
        requirement()


def run(command, folder, **settings):
    copy_prepared(folder)
    env = site_env(folder, **settings)
    return subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True, timeout=90)


@pytest.mark.slow
def test_djangos_deployment_checks_are_clean(tmp_path):
    command = [*MANAGE, "check", "--deploy", "--fail-level=WARNING"]
    ended = run(command, tmp_path, SITE_URL="https://example.com", SECRET_KEY="")
    assert ended.stdout == "System check identified no issues (2 silenced).\n", ended.stderr


def test_the_owner_can_ask_for_hsts_on_subdomains_and_for_preloading(tmp_path):
    asked = {"HSTS_INCLUDE_SUBDOMAINS": "on", "HSTS_PRELOAD": "on"}
    read = read_settings(tmp_path, **PUBLIC | asked)
    assert [read[f"SECURE_{name}"] for name in asked] == [True, True]
    check(require_broker, tmp_path, **PUBLIC | asked)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "") for name in PUBLIC if name != "SITE_URL"),
        ("SECRET_KEY", "short"),
        ("SECRET_KEY", "0123456789," * 5),
        ("SECRET_KEY_FALLBACKS", "short"),
        ("DEBUG", "on"),
        ("DEBUG", "flase"),
        ("DATABASE_URL", "mysql://site:hunter2@127.0.0.1/site"),
        ("DATABASE_URL", "postgres://site:hunter2@127.0.0.1:1"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:1/first"),
        ("EMAIL_URL", "smtp://"),
        ("EMAIL_URL", "smtps://127.0.0.1:465"),
        ("DEFAULT_FROM_EMAIL", "FreeCell"),
        ("CONTACT_EMAIL", "a@b.c\nBcc: d@e.f"),
        ("TRUSTED_PROXY_COUNT", "one"),
        ("HSTS_SECONDS", "1y"),
        ("HSTS_PRELOAD", "on"),  # Browsers' lists take no site without its subdomains.
    ],
)
def test_a_bad_setting_is_refused_by_its_name(tmp_path, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        check(require_settings, tmp_path, **PUBLIC | {name: value})
    (line,) = str(refusal.value).splitlines()
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        pytest.param("DATABASE_URL", "mysql://site:hunter2@127.0.0.1/site", id="unreadable"),
        pytest.param("SECRET_KEY", "", id="missing"),
        pytest.param("DATABASE_URL", PUBLIC["DATABASE_URL"], id="nothing-listens"),
    ],
)
@pytest.mark.slow
def test_a_bad_setting_stops_the_start_with_its_name(tmp_path, name, value):
    ended = run([*MANAGE, "serve", f"--port={free_port()}"], tmp_path, **PUBLIC | {name: value})
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert name in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("role", "settings", "name"),
    [("worker", PUBLIC | {"EMAIL_URL": ""}, "EMAIL_URL"), ("beat", {}, "REDIS_URL")],
)
@pytest.mark.slow
def test_celery_refuses_to_start_likewise(tmp_path, role, settings, name):
    ended = run([*CELERY, role], tmp_path, **settings)
    assert ended.returncode != 0
    assert f"{name} is missing" in ended.stderr


@pytest.mark.slow
def test_behind_a_proxy_everything_is_https(tmp_path):
    small = {"DATABASE_URL": f"sqlite:///{tmp_path}/site.sqlite3", "REDIS_URL": ""}
    with running_site(tmp_path, **PUBLIC | small) as site:

        def headers(scheme, address="/uk/freecell/"):
            connection = HTTPConnection(site.url.removeprefix("http://"))
            connection.request(
                "GET", address, headers={"Host": "example.com", "X-Forwarded-Proto": scheme}
            )
            return connection.getresponse().headers

        assert headers("http")["Location"] == "https://example.com/uk/freecell/"
        assert headers("http", "/readyz")["Content-Type"] == "application/json"
        assert headers("https")["Strict-Transport-Security"] == "max-age=31536000"
        assert "Secure" in headers("https")["Set-Cookie"]
        page, icon = headers("https"), headers("https", "/static/site/icon.svg")
        assert (page["Referrer-Policy"], icon["Referrer-Policy"]) == ("same-origin", None)
        assert icon["X-Content-Type-Options"] == "nosniff"


@pytest.mark.django_db
@pytest.mark.parametrize(("age", "status", "word"), [(590, 200, "ok"), (610, 503, "stale")])
def test_readiness_minds_the_age_of_the_last_recompute(client, age, status, word):
    Recompute.objects.create(finished_at=timezone.now() - timedelta(seconds=age))
    answer = client.get("/readyz")
    assert (answer.status_code, answer.json()["recompute"]) == (status, word)
    assert answer.json()["recompute_age_seconds"] >= age


def test_a_traceback_is_as_discreet_as_a_message():
    play_id = uuid4()
    try:
        raise ValueError(f"Key (play_id)=({play_id}) already exists")
    except ValueError:
        record = logging.makeLogRecord({"msg": f"/wins/{play_id.hex}/", "exc_info": sys.exc_info()})
    text = RedactingFormatter().format(record)
    assert text.startswith("/wins/[hidden]/")
    assert text.endswith("Key (play_id)=([hidden]) already exists")
