"""From `configure` through compose.yaml to a certificate from Pebble, with no Docker engine."""

import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from redis import AuthenticationError, Redis

from freecell_site import environment
from freecell_site.deployment.env_file import EnvFile
from tests.servers import (
    MANAGE,
    ROOT,
    copy_prepared,
    free_port,
    running,
    running_site,
    site_env,
    wait_for,
)
from tests.services import loopback_certificate, need
from tests.stack.visitor import new_address

pytestmark = pytest.mark.xdist_group("going-public")

DOMAIN = "xn--80aikifvh.xn--j1amh"
PASSWORD = """p$HOME ${x} #'"@ \\"""
SENDER = """"O'Neil's $5, #1" <cards@example.com>"""
CERTIFICATE_SECONDS = 200
RENEW_SOON = "renewal_window_ratio 0.99\nrenew_interval 500ms"


def as_compose_reads_it(folder):
    shutil.copy(ROOT / "compose.yaml", folder)
    command = ["docker-compose", "config", "--format=json"]
    env = {"PATH": os.environ["PATH"], "HOME": folder, "DOCKER_HOST": f"unix://{folder}/none"}
    printed = subprocess.check_output(command, cwd=folder, env=env, text=True)
    return json.loads(printed.replace("$$", "$"))


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    need("docker-compose")
    folder = tmp_path_factory.mktemp("owner")
    typed = ["приклад.укр", "a@example.com", f"127.0.0.1:{free_port()}", "", PASSWORD, SENDER]
    command, env = [*MANAGE, "configure"], site_env(folder / "data")
    subprocess.run(
        command, input="\n".join(typed).encode(), cwd=folder, env=env, capture_output=True
    )
    # As the manual of f91b659 allowed. Caddy would take the slash for a path.
    by_hand = EnvFile(folder / ".env")
    by_hand["SITE_URL"], by_hand["TRUSTED_PROXY_COUNT"] = "https://приклад.укр/", "2"
    by_hand.save()
    return as_compose_reads_it(folder)


def start_pebble(started, folder, ports):
    """Its name server puts every name on loopback. Returns the options that lead Caddy to it."""
    certificate, key = loopback_certificate(folder)
    names = ["pebble-challtestsrv", "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="]
    names += [f"-dns01=127.0.0.1:{ports.dns}", f"-management=127.0.0.1:{ports.names}"]
    started.enter_context(running(names, folder / "names.log"))
    config = {
        "listenAddress": f"127.0.0.1:{ports.acme}",
        "managementListenAddress": f"127.0.0.1:{ports.roots}",
        "certificate": str(certificate),
        "privateKey": str(key),
        "httpPort": ports.http,
        "tlsPort": ports.https,
        "certificateValidityPeriod": CERTIFICATE_SECONDS,
    }
    (folder / "pebble.json").write_text(json.dumps({"pebble": config}))
    pebble = ["pebble", "-config=pebble.json", f"-dnsserver=127.0.0.1:{ports.dns}"]
    prompt = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"}
    started.enter_context(
        running(pebble, folder / "pebble.log", env=os.environ | prompt, cwd=folder)
    )
    return f"acme_ca https://127.0.0.1:{ports.acme}/dir\nacme_ca_root {certificate}"


@pytest.fixture(scope="module")
def public(compose, tmp_path_factory):
    need("caddy", "pebble", "pebble-challtestsrv")
    folder, services = tmp_path_factory.mktemp("public"), compose["services"]
    kinds = ("web", "http", "https", "acme", "roots", "dns", "names")
    ports = SimpleNamespace(**{kind: free_port() for kind in kinds})
    small = {"DATABASE_URL": f"sqlite:///{folder}/site.sqlite3", "REDIS_URL": ""}
    copy_prepared(folder)

    def command_of(service):
        return shlex.split(
            shlex.join(services[service]["command"]).replace("/proxy", f"{folder}/proxy")
        )

    def tell_names(order, **about):
        url = f"http://127.0.0.1:{ports.names}/{order}"
        return urlopen(url, json.dumps({"host": "web.", **about}).encode()).status

    with ExitStack() as started:
        authority = start_pebble(started, folder, ports)
        settings = services["web"]["environment"] | small
        site = started.enter_context(running_site(folder, port=ports.web, **settings))
        site.manage(*command_of("prepare")[1:])
        # Two containers, of which one is dead.
        wait_for(lambda: tell_names("add-a", addresses=["127.0.0.2", "127.0.0.1"]), "names")
        pebble = ssl.create_default_context(cafile=folder / "loopback.pem")
        roots = f"https://127.0.0.1:{ports.roots}/roots/0"
        root = wait_for(lambda: urlopen(roots, context=pebble).read().decode(), "Pebble")

        web = services["proxy"]["environment"]["WEB"]
        assert "8000 {" in web
        env = {
            "PATH": os.environ["PATH"],
            "XDG_DATA_HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "HTTPS_PROXY": f"http://127.0.0.1:{free_port()}",  # So no real authority is reached.
            "WEB": web.replace("8000 {", f"{ports.web} {{\nresolvers 127.0.0.1:{ports.dns}"),
            "CADDY_OPTIONS": f"{authority}\n{RENEW_SOON}\ndefault_bind 127.0.0.1\n"
            f"http_port {ports.http}\nhttps_port {ports.https}",
        }
        started.enter_context(running(command_of("proxy"), folder / "proxy.log", env=env))
        trust = ssl.create_default_context(cadata=root)

        def connect(source="127.0.0.1"):
            plain = socket.create_connection(("127.0.0.1", ports.https), 20, (source, 0))
            return trust.wrap_socket(plain, server_hostname=DOMAIN)

        yield SimpleNamespace(connect=connect, ports=ports, tell_names=tell_names, folder=folder)


def ask(public, path, form=None, source="127.0.0.1", **headers):
    with closing(HTTPConnection(DOMAIN)) as connection:
        connection.sock = wait_for(lambda: public.connect(source), "a certificate")
        headers |= {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": f"https://{DOMAIN}",
            "Cookie": f"csrftoken={'a' * 32}",
            "X-CSRFToken": "a" * 32,
        }
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        answer = connection.getresponse()
        return SimpleNamespace(
            status=answer.status, headers=answer.headers, text=answer.read().decode()
        )


def test_compose_hands_the_site_what_the_owner_typed(compose):
    given = compose["services"]["web"]["environment"]
    assert environment.mail(given["EMAIL_URL"])["EMAIL_HOST_PASSWORD"] == PASSWORD
    assert given["DEFAULT_FROM_EMAIL"] == SENDER
    password = compose["services"]["postgres"]["environment"]["POSTGRES_PASSWORD"]
    assert environment.database(given["DATABASE_URL"], None)["PASSWORD"] == password


def test_redis_lets_in_the_site_and_nobody_else(compose, tmp_path):
    need("redis-server")
    port, services = free_port(), compose["services"]
    command = [*services["redis"]["command"], "--bind", "127.0.0.1", "--port", str(port)]
    url = services["web"]["environment"]["REDIS_URL"].replace("redis:6379", f"127.0.0.1:{port}")
    with running(command, tmp_path / "redis.log", cwd=tmp_path):
        wait_for(lambda: socket.create_connection(("127.0.0.1", port)).close() or True, "Redis")
        with Redis.from_url(url) as site, Redis("127.0.0.1", port, retry=None) as stranger:
            assert site.ping()
            with pytest.raises(AuthenticationError):
                stranger.ping()


def test_the_volumes_and_the_database_of_earlier_releases_carry_over(compose):
    mounted = {
        (compose["volumes"][one["source"]]["name"], one["target"])
        for name in ("web", "prepare", "postgres", "redis")
        for one in compose["services"][name]["volumes"]
    }
    assert mounted > {
        ("freecell_data", "/data"),
        ("freecell_postgres", "/var/lib/postgresql/data"),
        ("freecell_redis", "/data"),
    }
    client = re.search(r"postgresql-client-(\d+)", (ROOT / "Dockerfile").read_text())[1]
    assert (
        re.match(r"postgres:(\d+)", compose["services"]["postgres"]["image"])[1] == client == "15"
    )


def test_the_proxy_gets_a_certificate_and_renews_it_before_it_ends(public):
    def certificate():
        with public.connect() as connection:
            return connection.getpeercert()

    first = wait_for(certificate, "a certificate")
    second = wait_for(lambda: (one := certificate()) != first and one, "its renewal")
    assert first["subjectAltName"] == second["subjectAltName"] == (("DNS", DOMAIN),)
    begins, ends = map(ssl.cert_time_to_seconds, (second["notBefore"], first["notAfter"]))
    assert begins < ends
    assert list(public.folder.glob(f"caddy/certificates/*/{DOMAIN}/*.crt"))


def test_plain_requests_are_sent_to_https_where_the_site_answers(public):
    page = ask(public, "/uk/freecell/")
    assert (page.status, page.headers["Strict-Transport-Security"]) == (200, "max-age=31536000")
    with closing(HTTPConnection("127.0.0.1", public.ports.http)) as connection:
        connection.request("GET", "/en/", headers={"Host": DOMAIN})
        assert connection.getresponse().headers["Location"] == f"https://{DOMAIN}/en/"


def test_with_two_proxies_counted_signing_in_works_and_limits_each_client(public):
    def sign_in(**headers):
        return ask(public, "/en/sign-in/", {"email": new_address()}, "127.0.0.9", **headers).status

    assert sign_in() == 302
    assert [sign_in(**{"X-Forwarded-For": "203.0.113.1"}) for _ in range(21)][-2:] == [302, 429]
    assert sign_in(**{"X-Forwarded-For": "203.0.113.2"}) == 302


def test_with_no_container_each_language_is_told_that_the_site_is_down(public):
    public.tell_names("set-servfail")
    try:
        wait_for(lambda: ask(public, "/healthz").status == 502, "the proxy to notice")
        assert "The site is not answering" in ask(public, "/en/freecell/", {"do": "undo"}).text
        assert "Сайт не відповідає" in ask(public, "/xx/", Range="bytes=0-9").text
    finally:
        public.tell_names("clear-servfail")
    assert ask(public, "/healthz").status == 200
