"""One browser and one data folder, under an earlier release or this one, then under the next."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, layout_of
from tests.hands import HAND_2_WIN, as_intentions, part_of_a_win, played
from tests.offline.server import await_stored
from tests.servers import PREPARED, ROOT, unpack_release, wait_for
from tests.services import scratch_database

pytestmark = pytest.mark.usefixtures("own_server")

EMAIL = "player@example.com"
SOURCE = ("accounts", "freecell_site", "games", "stats", "templates", "locale")
# In the page, since a request can get past Playwright's routes as pages close and workers change.
HOLD_WINS = """{
    const send = fetch;
    const isHeld = (url) => `${url}`.endsWith("/results/") && document.cookie.includes("hold=wins");
    window.fetch = (url, ...rest) => isHeld(url) ? Promise.reject(TypeError()) : send(url, ...rest);
}"""


def quick_release(commit, folder):
    """Its static files get only gzip, since Brotli would be most of its start."""
    command, manage = unpack_release(commit, folder), folder / "manage.py"
    no_brotli = "import whitenoise.compress\nwhitenoise.compress.brotli_installed = False\n"
    manage.write_text(no_brotli + manage.read_text())
    return command


def main_script(table):
    return table.page.locator('script[src*="/main."]').get_attribute("src")


def win(table):
    return table.resume(played(2, HAND_2_WIN[:-1]), seconds=300).play(HAND_2_WIN[-1:])


def turn_the_stock(table):
    """Returns the count of moves, once the server has confirmed them."""
    table.pile("stock").locator(".place").click()
    expect(table.root).not_to_have_attribute("data-unsent", "")
    return table.settled().stat("moves")


def sign_in(page, site):
    page.goto("/en/sign-in/")
    page.fill("input[type=email]", EMAIL)
    page.keyboard.press("Enter")
    page.fill("#code", site.printed_letter(EMAIL)[1])
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_have_text(EMAIL)


@pytest.fixture
def database():
    with scratch_database(os.environ.get("DATABASE_URL", "")) as url:
        yield url


@pytest.mark.database
@pytest.mark.parametrize("release", ["4733960", "f91b659"])
def test_an_upgrade_under_an_open_browser_loses_nothing(
    database, site, new_table, release, tmp_path_factory, monkeypatch
):
    """An account, shared links, saves, the day's hand, an unsent win, an open page and a worker."""
    monkeypatch.delenv(PREPARED)
    site.start(
        command=quick_release(release, tmp_path_factory.mktemp("release")), DATABASE_URL=database
    )
    old = win(new_table(**PHONE, service_workers="allow"))
    page, xp, old_script = old.page, old.stat("xp-earned"), main_script(old)
    page.evaluate("navigator.serviceWorker.ready")
    race, replay = (
        page.locator(f".win a[href*='/{kind}/']").get_attribute("href")
        for kind in ("race", "replay")
    )
    sign_in(page, site.site)
    saves = {"/en/spider-2/": old.resume(part_of_a_win("spider-2", 0.5)).layout()}
    if release != "4733960":  # There the day's hand had no save of its own.
        old.open("/en/spider-1/daily/").rush(["turn"]).settled()
        assert old.stat("moves") == 1
        saves[page.locator(".occasion").get_attribute("data-url")] = old.layout()
    page.context.add_init_script(HOLD_WINS)
    page.evaluate("document.cookie = 'hold=wins; path=/'")
    expect(win(old).page.locator('[data-waiting="kept"]')).to_be_visible()
    klondike = new_table(beside=old).open("/en/klondike/1/")
    assert turn_the_stock(klondike) == 1
    old.open("/en/freecell/1/").tap("6S")
    site.stop()
    old.drag("9C", "c2")
    expect(old.banner("offline")).to_be_visible()
    page.close()
    saves["/en/freecell/"] = layout_of(played(1, [("6S", "c1"), ("9C", "c2")]))

    site.start(DATABASE_URL=database)
    if release != "4733960":  # That one's page sent intentions, which no script does now.
        assert turn_the_stock(klondike) == 2
    before, new = klondike.layout(), new_table(beside=klondike)
    klondike.page.close()
    wait_for(lambda: main_script(new.open("/en/klondike/")) != old_script, "the new release")
    for address, layout in saves.items():
        assert await_stored(new).open(address).layout() == layout, address
    new.page.goto("/en/profile/")
    assert new.stat("wins") == 1, "The unsent win is left for the new release to send"
    new.page.context.clear_cookies(name="hold")
    new.page.reload()
    expect(new.page.locator('[data-stat="wins"]')).to_have_text("2")
    expect(new.page.locator(".who")).to_have_text(EMAIL)
    assert xp < new.stat("xp") <= xp + 780 // 4
    friend = new_table()
    assert (friend.open(race).hand, friend.open(replay).hand) == (2, 2)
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
