import stat
import subprocess
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

from freecell_site.environment import mail, site_origin, stored_secret_key
from tests.servers import site_env


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = stored_secret_key(tmp_path)
    assert len(key) >= 50
    assert stored_secret_key(tmp_path) == key
    assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o600]


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Example.com:443/", "https://example.com"),
        ("http://127.0.0.1:8000", "http://127.0.0.1:8000"),
        ("https://приклад.укр", "https://xn--80aikifvh.xn--j1amh"),
    ],
)
def test_site_url_becomes_an_origin(given, origin):
    assert site_origin(given) == origin


@pytest.mark.parametrize("given", ["example.com", "https://", "https://a.com/b", "http://a:b"])
def test_a_malformed_site_url_is_named(given):
    with pytest.raises(ImproperlyConfigured, match="SITE_URL"):
        site_origin(given)


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465)])
def test_mail_goes_to_the_usual_port_for_its_scheme(scheme, port):
    assert mail(f"{scheme}://example.com")["EMAIL_PORT"] == port


def test_importing_the_settings_writes_nothing(tmp_path):
    env = site_env(tmp_path / "data", SECRET_KEY="")
    subprocess.run([sys.executable, "-c", "import freecell_site.settings"], env=env, check=True)
    assert list(tmp_path.iterdir()) == []


def test_mail_to_the_owner_names_the_domain_in_its_own_letters(tmp_path):
    code = "from freecell_site import settings; print(settings.EMAIL_SUBJECT_PREFIX)"
    env = site_env(tmp_path, SITE_URL="http://приклад.укр")
    said = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert said.strip() == "[приклад.укр]"
