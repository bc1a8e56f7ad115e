"""What the service worker stores."""

import gzip
import json
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from types import SimpleNamespace

import brotli
import pytest
from django.contrib.staticfiles import finders
from django.core import mail
from django.core.handlers.wsgi import WSGIHandler
from django.test import Client

from freecell_site.views import offline_pack
from games.engine.variants import VARIANTS
from games.kinds import GAMES
from games.models import Day, Result
from games.records.daily import today
from games.solver.catalogue import catalogue
from tests.hands import WON
from tests.markup import Page
from tests.servers import read_letter


def page_of(html):
    return Page(SimpleNamespace(status_code=200, content=html))


@pytest.fixture
def no_packs(monkeypatch):
    """Gives the language of each pack that is made from now on."""
    made, make = [], offline_pack._new_pack
    monkeypatch.setattr(offline_pack, "_packs", {})
    monkeypatch.setattr(
        offline_pack, "_new_pack", lambda one: made.append(one.LANGUAGE_CODE) or make(one)
    )
    return made


def test_a_burst_makes_one_pack_and_the_new_day_keeps_nobody_waiting(no_packs, set_clock):
    def ask(_=None):
        return Client().get("/en/offline/pack/").content

    with ThreadPoolExecutor(4) as pool:
        (first,) = set(pool.map(ask, range(8)))
    set_clock("2031-05-06 09:00")
    with offline_pack._making:
        assert ask() == first
    assert b"/daily/2031-05-06/" in ask()
    assert no_packs == ["en", "en"]


@pytest.mark.django_db(transaction=True)
def test_a_process_can_make_its_packs_before_anybody_asks(no_packs, client, settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://example.com", ["example.com"]
    offline_pack.make_packs(WSGIHandler())
    assert sorted(no_packs) == ["en", "uk"]
    assert client.get("/uk/offline/pack/", headers={"Host": "example.com"}).status_code == 200
    assert len(no_packs) == 2


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate, br", "br"), ("gzip, deflate", "gzip"), ("br;q=0, gzip;q=0.5", "gzip")],
)
def test_the_pack_comes_compressed_as_the_browser_can_read_it(client, accepted, encoding):
    response = client.get("/uk/offline/pack/", headers={"Accept-Encoding": accepted})
    unpack = {"br": brotli.decompress, "gzip": gzip.decompress}[encoding]
    assert response["Content-Encoding"] == encoding
    assert unpack(response.content) == client.get("/uk/offline/pack/").content


def test_the_packs_policy_allows_its_own_inline_code_and_no_nonce(client):
    response = client.get("/uk/offline/pack/")
    policy = response["Content-Security-Policy"]
    pages = [page_of(html) for kind, html in response.json()["pages"].values() if "html" in kind]
    inline = 'script:not([src], [type*="json"]), style'
    sources = {element.string for page in pages for element in page.all(inline)}
    hashes = {b64encode(sha256(source.encode()).digest()).decode() for source in sources}
    assert set(re.findall(r"'sha256-([^']+)'", policy)) == hashes != set()
    assert "nonce" not in policy
    assert len(policy) < 2000  # Some proxies have 4 KB for all of an answer's headers.


@pytest.mark.django_db
@pytest.mark.usefixtures("tasks_run_at_once", "no_packs")
def test_stored_pages_hold_nothing_of_the_visitors(client, finish):
    Day.objects.create(variant=WON.variant, date=today(), hand=WON.hand)
    finish(WON)
    Result.objects.update(begun_on=today())
    client.post("/en/sign-in/", {"email": "zed@example.com"})
    client.post(read_letter(mail.outbox[0].body)[0])
    pages = [body for _, body in client.get("/en/offline/pack/").json()["pages"].values()]
    pages += [client.get(url).text for url in ("/en/daily/?stored", "/en/freecell/2/?stored")]
    streak = 'daily-streak" data-value="1"'
    personal = rf'csrfmiddleware|class="badge"[^>]*>\w|You are signed in|zed@|{streak}|data-solved>'
    assert [found for page in pages for found in re.findall(personal, page)] == []
    assert len(set(re.findall(personal, client.get("/en/freecell/2/").text))) == 4
    assert streak in client.get("/en/daily/").text


def test_the_pack_has_every_table_with_its_guide_and_all_that_it_loads(client):
    response = client.get("/uk/offline/pack/")
    pack = response.json()
    for variant in VARIANTS:
        html = pack["pages"][f"/uk/{variant}/"][1]
        page = page_of(html)
        urls = json.loads(page.one("#setup").text)["urls"]
        assert (page.table["data-variant"], bool(page.one("#rules"))) == (variant, True)
        assert page.one("#game")["data-release"] == pack["release"]
        assert urls["proven"] in pack["pages"]
        assert set(re.findall(r'"(/static/[^"]+\.(?:js|css|svg))"', html)) <= set(pack["files"])
    assert all(finders.find(file.removeprefix("/static/")) for file in pack["files"])


def test_the_pack_has_the_rules_with_all_that_they_load(client):
    pack = client.get("/uk/offline/pack/").json()
    for path in ("freecell/rules", "klondike/rules", "spider/rules", "spider/faq", "games"):
        html = pack["pages"][f"/uk/{path}/"][1]
        assert page_of(html).text("h1")
        assert set(re.findall(r'"(/static/[^"]+\.(?:js|css|svg))"', html)) <= set(pack["files"])


def test_each_stored_page_has_a_script_that_points_its_links_to_the_players_games(client):
    pages = client.get("/uk/offline/pack/").json()["pages"]
    linking = {path: html for path, (_, html) in pages.items() if " data-game" in html}
    script = re.compile(r"/static/games/(main|pages/guide|pages/all_games)\.js")
    assert "/uk/guides/" in linking
    assert [path for path, html in linking.items() if not script.search(html)] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_hands_to_deal_are_proven_and_of_their_difficulty(client, variant):
    choices, known = client.get(f"/en/{variant}/proven/").json(), catalogue(variant)
    choices.pop("lost", None)
    assert {len({hand for hand, _, _ in hands}) for hands in choices.values()} == {100}
    for choice in choices.keys() - {"any"}:
        assert all(level == known.levels[hand] > 0 for hand, level, _ in choices[choice])
    assert {level for _, level, _ in choices.get("hard", [[0, 3, 0]])} == {3}


def test_every_url_of_the_worker_gives_the_same_one(client):
    assert len({client.get(f"{prefix}/worker.js").text for prefix in ("", "/uk", "/en")}) == 1


def test_the_installed_site_has_a_shortcut_for_each_game(client):
    shortcuts = client.get("/uk/manifest.webmanifest").json()["shortcuts"]
    assert [(one["name"], one["url"]) for one in shortcuts[:4]] == [
        ("Солітер", "/uk/freecell/"),
        ("Косинка", "/uk/klondike/"),
        ("Павук", "/uk/spider-1/"),
        ("Піраміда", "/uk/pyramid/"),
    ]
    assert len(shortcuts) == len(GAMES)
