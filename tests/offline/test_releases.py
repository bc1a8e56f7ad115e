"""One browser and one data folder, under release 4733960 or this one, and then under the next."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, layout_of
from tests.hands import HAND_2_WIN, as_intentions, part_of_a_win, played
from tests.offline.server import await_stored
from tests.servers import PREPARED, ROOT, first_release, wait_for
from tests.services import scratch_database

EMAIL = "player@example.com"
SOURCE = ("accounts", "freecell_site", "games", "stats", "templates", "locale")


@pytest.fixture
def released(tmp_path_factory):
    return first_release(tmp_path_factory.mktemp("release"))


def test_a_page_save_outbox_and_worker_from_4733960(site, new_table, released, monkeypatch):
    monkeypatch.delenv(PREPARED)
    site.start(command=released)
    old = new_table(**PHONE, service_workers="allow").resume(played(2, HAND_2_WIN[:-1]), seconds=99)
    old.page.evaluate("navigator.serviceWorker.ready")
    old.page.route("**/results/", lambda route: route.abort())
    expect(old.play(HAND_2_WIN[-1:]).page.locator('[data-waiting="kept"]')).to_be_visible()
    klondike = new_table(beside=old).open("/en/klondike/1/")
    for _ in range(2):
        klondike.pile("stock").locator(".place").click()
    assert klondike.settled().stat("moves") == 2
    old.open("/en/freecell/1/").tap("6S")
    site.stop()
    old.drag("9C", "c2")
    expect(old.banner("offline")).to_be_visible()
    old.page.close()

    before = klondike.layout()
    klondike.page.close()

    site.start()
    new = await_stored(new_table(beside=klondike).open("/en/freecell/"))
    assert new.layout() == layout_of(played(1, [("6S", "c1"), ("9C", "c2")]))
    new.page.goto("/en/profile/")
    expect(new.page.locator('[data-stat="wins"]')).to_have_text("1")
    site.stop()
    assert new.open("/en/klondike/").layout() == before
    assert "offline" not in new.page.evaluate("caches.keys()")


@pytest.mark.database
def test_an_account_a_shared_link_a_game_and_an_unsent_win_from_4733960(
    site, new_table, released, monkeypatch
):
    monkeypatch.delenv(PREPARED)
    with scratch_database(os.environ.get("DATABASE_URL", "")) as database:
        site.start(command=released, DATABASE_URL=database)
        old = new_table(**PHONE).resume(played(2, HAND_2_WIN[:-1]), seconds=300)
        page, xp = old.page, old.play(HAND_2_WIN[-1:]).stat("xp-earned")
        race, replay = (
            page.locator(f".win a[href*='/{kind}/']").get_attribute("href")
            for kind in ("race", "replay")
        )
        page.goto("/en/sign-in/")
        page.fill("input[type=email]", EMAIL)
        page.keyboard.press("Enter")
        page.fill("#code", site.site.printed_letter(EMAIL)[1])
        page.keyboard.press("Enter")
        expect(page.locator(".who")).to_have_text(EMAIL)
        unfinished = old.resume(part_of_a_win("spider-2", 0.5)).layout()
        page.route("**/results/", lambda route: route.abort())
        old.resume(played(2, HAND_2_WIN[:-1]), seconds=300).play(HAND_2_WIN[-1:])
        expect(page.locator('[data-waiting="kept"]')).to_be_visible()
        page.goto("about:blank")
        site.stop()

        site.start(DATABASE_URL=database)
        new = new_table(beside=old).open("/en/spider-2/")
        assert new.layout() == unfinished
        new.page.goto("/en/profile/")
        expect(new.page.locator('[data-stat="wins"]')).to_have_text("2")
        expect(new.page.locator(".who")).to_have_text(EMAIL)
        assert xp < new.stat("xp") <= xp + 780 // 4
        friend = new_table()
        assert (friend.open(race).hand, friend.open(replay).hand) == (2, 2)
        site.stop()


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
