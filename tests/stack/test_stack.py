import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.request import Request, urlopen
from uuid import uuid4

import psycopg
import pytest
import redis
from django.conf import settings

from games.state.tokens import dump_token
from tests.hands import WON, attempt_of
from tests.servers import Site, running, running_site, wait_for
from tests.stack.visitor import Visitor, long_search, new_address


def percentile_arrives(site):
    Visitor(site).win(400)
    quick = Visitor(site)
    summary = quick.win(11)
    return wait_for(lambda: quick.get(summary).one('[data-stat="faster-than"]'), "a recompute")


def test_with_no_services_the_embedded_beat_recomputes(tmp_path):
    with running_site(tmp_path, RECOMPUTE_SECONDS="1") as site:
        assert percentile_arrives(site)["data-value"] == "100"
        assert Visitor(site).get("/readyz").status == 200


def test_beat_recomputes_and_readiness_gives_the_age(stack, inbox):
    assert percentile_arrives(stack)["data-value"] == "100"
    Visitor(stack).sign_in(inbox)  # Until a letter goes, the mail server may count as down.
    stack.wait_for_a_recompute()
    report = Visitor(stack).json("/readyz")
    assert report.pop("recompute_age_seconds") >= 0
    assert report == dict.fromkeys(["database", "broker", "recompute", "disk", "mail"], "ok")


def test_the_stores_ask_for_a_password_that_other_users_cannot_read(stack):
    database, broker = (urlsplit(stack.env[name]) for name in ("DATABASE_URL", "REDIS_URL"))
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(host="127.0.0.1", port=database.port, user="site", dbname="postgres")
    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", broker.port, retry=None).ping()
    for name in ("stack.json", "env", "redis.conf", "worker.log"):
        assert (stack.local.folder / name).stat().st_mode & 0o077 == 0
    assert database.password not in stack.logs()


def test_a_long_search_is_answered_by_the_solver_queue_alone(stack):
    with stack.down("worker"):
        assert long_search(stack) in ("lost", "unknown")


def test_web_processes_keep_a_fixed_number_of_connections(stack):
    def connections():
        return set(stack.query("SELECT pid FROM pg_stat_activity WHERE application_name = 'web'"))

    # Earlier faults leave pools that replace their broken connections only when they meet them.
    with stack.down("web1", "web2"):
        wait_for(lambda: not connections(), "the old connections to end")
    stack.wait_until_ready()
    wait_for(lambda: len(connections()) == 2 * settings.WEB_THREADS, "the pools to fill")
    before, visitor = connections(), Visitor(stack)
    visitor.win(300)
    assert {visitor.get("/en/profile/").stat("wins") for _ in range(30)} == {1}
    assert connections() == before


def test_the_proxy_serves_static_files_as_a_service_worker_can_store_them(stack):
    script = stack.url + Visitor(stack).get("/en/freecell/").one('script[src*="/main."]')["src"]
    with urlopen(Request(script, headers={"Accept-Encoding": "gzip, br"})) as answer:
        assert (answer.status, answer.headers["Content-Encoding"]) == (200, "br")
        assert answer.headers["Content-Type"].startswith("text/javascript")
        assert "immutable" in answer.headers["Cache-Control"]


def test_no_log_holds_a_token_a_link_or_a_code(stack, inbox):
    visitor, game = Visitor(stack), attempt_of(WON, 300)
    link, code = visitor.sign_in(inbox)
    visitor.post("/en/freecell/results/", token=dump_token(game))
    summary = visitor.get(f"/en/wins/{game.play_id}/")
    replay = summary.one('a[href*="/replay/"]')["href"]
    addresses = [link, replay, replay[:-2] + "/", f"/en/reviews/{game.play_id}/"]
    for names, status in [((), 200), (["postgres"], 503), (["web1", "web2"], 502)]:
        with stack.down(*names):
            assert status in {visitor.get(address).status for address in addresses}
            with closing(HTTPConnection(stack.url[7:], source_address=("127.0.0.77", 0))) as other:
                other.request("GET", link)
                other.getresponse()
    last = uuid4().hex.translate(str.maketrans("0123456789", "ghijklmnop"))[:20]
    visitor.get(f"/{last}")
    wait_for(lambda: last in stack.logs(), "the proxy's log")

    logs = stack.logs()
    assert "/en/replay/[hidden]/" in logs
    assert "127.0.0.77" not in logs
    secrets = [link[-40:], replay[-33:-3], game.play_id, dump_token(game)[-40:]]
    # Every URL names the first two. The third is a few small numbers, as any address is.
    public = ("language", "played", "account")
    cookies = [cookie.value for cookie in visitor.cookies if cookie.name not in public]
    assert [secret for secret in (*secrets, *cookies, f" {code}") if secret in logs] == []


def test_with_no_smtp_a_worker_prints_a_link_that_works(stack, tmp_path):
    visitor, address, log = Visitor(stack), new_address(), tmp_path / "worker.log"
    worker = [sys.executable, "-m", "celery", "--app=freecell_site", "worker", "--pool=solo"]
    with (
        stack.down("worker"),
        running(worker, log, env=stack.env | {"EMAIL_URL": ""}, cwd=tmp_path),
    ):
        visitor.post("/en/sign-in/", email=address)
        link, _ = Site(stack.url, log, {}).printed_letter(address)
        assert visitor.post(link).text(".who") == address
