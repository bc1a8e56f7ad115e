"""What the service worker stores."""

import json
import re
from types import SimpleNamespace

import pytest
from django.contrib.staticfiles import finders
from django.core import mail

from games.engine.variants import VARIANTS
from games.solver.catalogue import catalogue
from tests.hands import WON
from tests.markup import Page
from tests.servers import read_letter


def page_of(html):
    return Page(SimpleNamespace(status_code=200, content=html))


@pytest.mark.django_db
@pytest.mark.usefixtures("tasks_run_at_once")
def test_stored_pages_hold_nothing_of_the_visitors(client, finish):
    finish(WON)
    client.post("/en/sign-in/", {"email": "zed@example.com"})
    client.post(read_letter(mail.outbox[0].body)[0])
    pages = [body for _, body in client.get("/en/offline/pack/").json()["pages"].values()]
    pages += [client.get(url).text for url in ("/en/daily/?stored", "/en/freecell/2/?stored")]
    personal = (
        r'csrfmiddleware|class="badge"[^>]*>\w|You are signed in|zed@|daily-streak|data-solved >'
    )
    assert [found for page in pages for found in re.findall(personal, page)] == []
    assert len(set(re.findall(personal, client.get("/en/freecell/2/").text))) == 4


def test_the_pack_has_every_table_with_its_guide_and_all_that_it_loads(client):
    response = client.get("/uk/offline/pack/")
    pack = response.json()
    for variant in VARIANTS:
        html = pack["pages"][f"/uk/{variant}/"][1]
        page = page_of(html)
        urls = json.loads(page.one("#setup").text)["urls"]
        assert (page.table["data-variant"], bool(page.one("#rules"))) == (variant, True)
        assert page.one("#game")["data-release"] == pack["release"]
        assert page.one("script[nonce]")["nonce"] in response["Content-Security-Policy"]
        assert {urls["dialogs"], urls["proven"]} <= pack["pages"].keys()
        assert set(re.findall(r'"(/static/[^"]+\.(?:js|css|svg))"', html)) <= set(pack["files"])
        assert "data-next" not in html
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
    assert [(one["name"], one["url"]) for one in shortcuts] == [
        ("Солітер", "/uk/freecell/"),
        ("Косинка", "/uk/klondike/"),
        ("Павук", "/uk/spider-1/"),
    ]
