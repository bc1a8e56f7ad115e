import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE

BROKEN_WORDS = """() => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(document.querySelector(".guide"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  const powers = [...document.querySelectorAll(".guide sup")];
  return [...broken, ...powers.filter((one) => one.getClientRects().length > 1).map(String)];
}"""


def test_install_is_offered_only_where_the_browser_offers_it(phone):
    button = phone.open().control("install")
    phone.control("menu").tap()
    expect(button).to_be_hidden()
    phone.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
            { prompt: () => window.prompted = true }))"""
    )
    button.click()
    assert phone.page.evaluate("window.prompted")
    expect(button).to_be_hidden()


def test_chromium_finds_the_site_installable(phone):
    manifest = phone.open("/uk/freecell/").cdp.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Пасьянс")


@pytest.mark.parametrize("language", ["uk", "en"])
def test_the_guides_read_on_a_small_phone_without_javascript(new_table, language):
    small = PHONE | {"viewport": {"width": 320, "height": 568}, "java_script_enabled": False}
    table = new_table(**small).open(f"/{language}/freecell/")
    page = table.page
    table.press("rules")
    expect(page.locator("#rules")).to_be_in_viewport()
    for path in ("spider-4", "games", "guides", "about", "freecell/rules", "klondike/faq"):
        page.goto(f"/{language}/{path}/")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path


def test_what_unfolds_in_the_list_of_games_is_tall_enough_for_a_thumb(phone):
    phone.page.goto("/en/games/")
    summaries = phone.page.locator("main summary").all()
    assert min(summary.bounding_box()["height"] for summary in summaries) >= 44


def test_no_word_or_formula_in_a_guide_is_broken(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    for path in ("freecell/rules", "freecell/faq", "spider/faq"):
        phone.page.goto(f"/uk/{path}/")
        assert phone.page.evaluate(BROKEN_WORDS) == []


def test_a_link_to_a_chapter_that_has_moved_goes_on_to_it(phone):
    phone.page.goto("/en/freecell/#low-cards")
    phone.page.wait_for_url("**/en/freecell/strategy/#low-cards")
    expect(phone.page.locator("#low-cards")).to_be_in_viewport()


def test_reading_costs_neither_the_game_nor_its_time(phone):
    page = phone.page
    page.clock.install()
    layout = phone.open().tap("6S").layout()
    phone.press("rules")
    expect(page.locator("#rules")).to_be_in_viewport()
    expect(page.locator("[data-pile=t1]")).not_to_be_in_viewport()
    page.wait_for_timeout(300)
    page.clock.fast_forward("05:00")
    page.get_by_role("link", name="All the rules").tap()
    page.wait_for_url("**/rules/")
    page.clock.fast_forward("05:00")
    page.get_by_role("link", name="All games").last.tap()
    expect(page.locator("#unfinished li:visible")).to_have_text(["FreeCell Hand #1. Moves: 1"])
    page.locator("#unfinished a:visible").tap()
    expect(phone.page.locator("[data-stat=moves]")).to_have_attribute("data-value", "1")
    assert (phone.layout(), phone.stat("seconds") < 60) == (layout, True)


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_the_list_of_games_fits_and_fetches_its_pictures_once_opened(new_table, width, height):
    table, asked = new_table(viewport={"width": width, "height": height}), []
    table.page.on("request", lambda request: asked.append(request.url))
    table.open("/uk/freecell-2/")
    assert [url for url in asked if "/thumbnails/" in url] == []
    with table.page.expect_response("**/thumbnails/freecell-2.*"):
        table.page.locator(".games summary").click()
    opened = table.page.locator(".games details > div")
    assert opened.evaluate("list => list.scrollHeight - list.clientHeight") == 0
