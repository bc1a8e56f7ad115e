"""With a server that takes connections and never answers."""

from playwright.sync_api import expect

from tests.browser.driver import layout_of
from tests.hands import HAND_2_WIN, as_intentions, played
from tests.offline.server import await_stored


def test_the_site_opens_plays_and_catches_up(site, visitor):
    page = visitor.tap("6S").page
    with site.hung():
        assert visitor.open("/").layout() == layout_of(played(1, [("6S", "c1")]))
        visitor.control("hint").click()
        expect(page.locator(".masthead .sign-in")).to_have_attribute("hidden", "")
        expect(visitor.notice).to_contain_text("A guess. ")
        expect(visitor.banner("offline")).to_be_visible()
        visitor.open("/en/freecell/2/").rush(as_intentions(HAND_2_WIN))
        expect(visitor.root).to_have_attribute("data-unsent", "")
        expect(page.locator('[data-waiting="kept"]')).to_be_visible()
    expect(page.locator('[data-stat="xp-earned"]')).to_be_visible()
    expect(visitor.root).not_to_have_attribute("data-unsent", "")
    page.goto("/en/profile/")
    expect(page.locator("[data-tally] tbody td").first).to_have_text("1 of 2")


def test_a_change_of_language_keeps_the_one_worker_and_stores_that_language(site, visitor):
    page = visitor.page
    visitor.in_menu("Українська").click()
    page.wait_for_url("**/uk/**")
    await_stored(visitor.reload(), "/uk/offline/pack/")
    workers = """async () =>
        (await navigator.serviceWorker.getRegistrations()).map((one) => one.active.scriptURL)"""
    assert page.evaluate(workers) == [f"{site.url}/worker.js"]
    with site.hung():
        expect(visitor.open("/").control("new")).to_have_text("Нова гра")
