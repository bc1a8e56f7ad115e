"""One browser and one data folder, under release 4733960 or this one, and then under the next."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, layout_of
from tests.hands import HAND_2_WIN, as_intentions, played
from tests.needs import missing
from tests.offline.server import await_stored
from tests.servers import PREPARED, ROOT, wait_for

SOURCE = ("accounts", "freecell_site", "games", "stats", "templates", "locale")


@pytest.fixture
def first_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(["git", "archive", "4733960"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        missing("the test of an upgrade needs the repository's history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return [sys.executable, str(folder / "manage.py")]


def test_a_page_save_outbox_and_worker_from_4733960(site, new_table, first_release, monkeypatch):
    monkeypatch.delenv(PREPARED)
    site.start(command=first_release)
    old = new_table(**PHONE, service_workers="allow").resume(played(2, HAND_2_WIN[:-1]), seconds=99)
    old.page.evaluate("navigator.serviceWorker.ready")
    old.page.route("**/results/", lambda route: route.abort())
    expect(old.play(HAND_2_WIN[-1:]).page.locator('[data-waiting="kept"]')).to_be_visible()
    klondike = new_table(beside=old).open("/en/klondike/1/")
    old.open("/en/freecell/1/").tap("6S")
    site.stop()
    old.drag("9C", "c2")
    expect(old.banner("offline")).to_be_visible()
    old.page.close()

    site.start()
    klondike.page.route("**/results/", lambda route: route.abort())
    for _ in range(2):  # The old page plays on against the new server.
        klondike.pile("stock").locator(".place").click()
    assert klondike.settled().stat("moves") == 2
    before = klondike.layout()
    klondike.page.close()

    new = await_stored(new_table(beside=klondike).open("/en/freecell/"))
    assert new.layout() == layout_of(played(1, [("6S", "c1"), ("9C", "c2")]))
    new.page.goto("/en/profile/")
    expect(new.page.locator('[data-stat="wins"]')).to_have_text("1")
    site.stop()
    assert new.open("/en/klondike/").layout() == before
    assert "offline" not in new.page.evaluate("caches.keys()")


def test_a_stored_page_plays_against_the_next_release_until_it_is_replaced(site, visitor, tmp_path):
    page, script, copy = visitor.page, 'script[src*="/main."]', tmp_path / "next"
    for name in SOURCE:
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ROOT / "manage.py", copy)
    with (copy / "games/static/games/main.js").open("a") as source:
        source.write("window.release = 2;\n")
    site.stop()
    visitor.open("/en/freecell/2/").rush(as_intentions(HAND_2_WIN[:-1]))
    old_script = page.locator(script).get_attribute("src")

    site.start(command=[sys.executable, str(copy / "manage.py")])
    expect(visitor.banner("offline")).to_be_hidden()
    expect(visitor.play(HAND_2_WIN[-1:]).page.locator('[data-stat="xp-earned"]')).to_be_visible()
    assert page.locator(script).get_attribute("src") == old_script
    wait_for(lambda: visitor.open().page.evaluate("window.release"), "the next release")
    site.stop()
    assert visitor.open("/en/spider-1/").page.evaluate("window.release") == 2
