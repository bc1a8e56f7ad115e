"""The first lessons, as a newcomer takes them."""

import pytest
from playwright.sync_api import expect

from games.engine.packing import unpack_moves
from games.kinds import GAMES
from tests.browser.axe import violations
from tests.browser.driver import LIT, SIGHT
from tests.hands import BEGUN, intention_for

SCREENS = [(320, 500), (568, 320)]
SHOW_TALLEST_CAPTION = """() => {
    const caption = document.querySelector("#caption"), words = caption.firstElementChild;
    const height = (text) => { words.textContent = text; return words.offsetHeight; };
    for (const other of document.querySelectorAll(".banners > [data-passing]")) other.remove();
    caption.hidden = false;
    const texts = [...document.querySelectorAll("[data-caption]")].map((one) => one.textContent);
    words.textContent = texts.sort((a, b) => height(b) - height(a))[0];
    caption.querySelector(".unseen").textContent = "";
    Object.assign(window, { panels: {}, notices: {} });
}"""
IS_CLIPPED = "(strip) => strip.scrollHeight > strip.clientHeight"


def expect_step(table, number):
    caption = table.page.locator("[data-caption]").nth(number - 1).text_content()
    expect(table.banner("lesson")).to_be_visible()
    expect(table.banner("lesson")).to_contain_text(caption)


def test_a_newcomer_takes_the_offer_by_touch_and_wins_with_help(phone):
    lesson, page = GAMES["spider"].lesson, phone.open("/en/spider-2/").page
    page.get_by_role("link", name="Teach me").tap()
    page.wait_for_url("**/spider/lesson/")
    for number in range(1, len(lesson.steps) + 1):
        expect_step(phone.settled(), number)
        assert phone.stat("moves") == lesson.plays()[number - 1].cursor
        page.keyboard.press("Shift")  # So that a quick tap in the same place is not a stutter.
        page.touchscreen.tap(*phone.centre(page.locator(LIT).first))
    expect(page.locator("[data-lesson]")).to_contain_text("is done", use_inner_text=True)
    expect(page.locator(LIT)).to_have_count(0)

    play, intentions = lesson.plays()[-1], []
    for move in unpack_moves(lesson.ending):
        intentions.append(intention_for(play, move))
        play = play.move(move)
    phone.rush(intentions)
    expect(page.locator('[data-stat="xp-earned"]')).to_be_visible()
    expect(phone.root).to_have_attribute("data-helped", "yes")
    page.locator(".win").get_by_role("button", name="New hand").press("Enter")
    page.wait_for_url("**/en/spider-2/")
    expect(phone.settled().banner("welcome")).to_be_hidden()


def test_a_table_offers_a_lesson_that_was_broken_off_but_not_one_that_was_left(phone):
    page = phone.open("/en/golf/").open("/en/golf/lesson/").page
    offer = page.locator("[data-lesson-slot]")
    page.locator(LIT).click()
    page.get_by_role("link", name="Skip the lesson").click()
    page.wait_for_url("**/en/golf/")
    phone.settled()
    expect(offer).to_be_hidden()
    phone.open("/")
    offer.get_by_role("link").press("Enter")
    expect_step(phone, 2)
    phone.open("/").rush(["turn"]).open("/")
    expect(offer).to_be_hidden()


def test_enter_alone_leads_through_a_lesson(table):
    lesson, page = GAMES["klondike"].lesson, table.open("/en/klondike/lesson/").page
    assert violations(page) == []
    for number in range(1, len(lesson.steps) + 1):
        expect_step(table, number)
        page.keyboard.press("Enter")
    assert table.settled().saved_play(lesson.save_key).line == lesson.line
    table.reload().banner("resumed").get_by_role("button", name="Take the lesson again").click()
    expect_step(table, 1)


def test_slips_lose_neither_the_step_nor_the_visitors_own_game(table):
    page, results = table.resume(BEGUN).page, []
    page.on("request", lambda request: "/results/" in request.url and results.append(request))
    table.open("/en/freecell/lesson/")
    saved = table.stored()

    table.double_click(table.card("5D")).settled()
    assert table.stat("moves") == 1
    expect(table.drag("9D", "t2").notice).not_to_be_empty()
    expect(table.card("JS")).to_have_attribute("data-hint", "from")
    table.drag("9D", "c1").settled()
    table.banner("strayed").get_by_role("button").click()
    expect_step(table, 2)
    expect_step(table.reload(), 2)
    expect_step(table.press("undo"), 1)
    expect_step(table.press("redo"), 2)
    assert table.stored() == saved

    page.get_by_role("button", name="My game").click()
    page.wait_for_url("**/en/freecell/")
    assert (table.settled().hand, table.layout()["c1"]) == (1, ["6S"])
    page.go_back()
    expect_step(table.settled(), 2)
    assert results == []


@pytest.mark.parametrize("language", ["uk", "en"])
def test_every_caption_fits_and_covers_no_card(phone, language):
    faults = {}
    for game in GAMES:
        page = phone.open(f"/{language}/{game}/lesson/").page
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            for size in ("", "largest"):
                page.evaluate("(size) => document.documentElement.dataset.size = size", size)
                page.evaluate(SHOW_TALLEST_CAPTION)
                if found := page.evaluate(SIGHT, size):
                    faults[game, width, size] = found
                if page.locator("[data-lesson]").evaluate(IS_CLIPPED):
                    faults[game, width, size, "strip"] = "clipped"
    assert faults == {}
