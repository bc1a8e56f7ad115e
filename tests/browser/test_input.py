import pytest
from playwright.sync_api import expect

from tests.hands import DEAD_END


@pytest.mark.motion
def test_a_refused_drop_goes_back_and_says_why(table):
    before = table.open().layout()
    table.drag("6S", "t2").settled()
    expect(table.notice).to_contain_text("one higher, of the other colour")
    assert table.layout() == before


@pytest.mark.motion
def test_a_card_with_nowhere_to_go_shakes(table):
    animations = table.resume(DEAD_END).record_animations()
    table.tap("6S")
    assert [card for card, frames, _ in animations() if "transform" in frames] == ["6S"]


@pytest.mark.motion
def test_a_card_that_flies_straight_up_passes_over_its_column(table):
    layer = """(card) => {
        card.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
        return Number(getComputedStyle(card).zIndex) }"""
    assert table.open().card("6S").evaluate(layer) >= 100
    expect(table.card("6S")).to_have_css("z-index", "auto")


def test_a_drop_on_any_foundation_finds_the_right_one(table):
    assert table.open("/en/freecell/2/").drag("AS", "f1").settled().layout()["f4"] == ["AS"]


@pytest.mark.motion
def test_a_double_click_is_one_move(table):
    table.open().double_click(table.card("6S"))
    assert table.settled().stat("moves") == 1


@pytest.mark.motion
def test_a_double_click_neither_closes_the_menu_nor_plays_under_it(table):
    table.open().double_click(table.control("new"))
    expect(table.page.locator("#menu")).to_be_visible()
    table.double_click(table.page.get_by_role("button", name="Deal the cards"))
    assert table.settled().stat("moves") == 0
    expect(table.notice).to_be_empty()


def test_a_hint_shows_a_move_until_the_next_one(table):
    table.open().press("hint")
    code = table.page.locator('[data-hint="from"]').get_attribute("data-card")
    target = table.page.locator('[data-hint="to"]').get_attribute("data-pile")
    assert table.drag(code, target).settled().stat("moves") == 1
    expect(table.page.locator("[data-hint]")).to_have_count(0)


def test_a_dead_end_offers_a_way_back(table):
    expect(table.resume(DEAD_END).page.locator(".dead-end")).to_contain_text("No useful moves")
    table.press("undo")
    expect(table.root).to_have_attribute("data-status", "playing")
    expect(table.page.locator(".dead-end")).to_have_count(0)


def test_the_menu_deals_by_number_and_explains_a_wrong_one(table):
    page = table.open().press("new").page
    page.fill("#hand", "100000")
    page.press("#hand", "Enter")
    expect(page.get_by_text("There is no such hand.")).to_be_visible()
    expect(page.locator("#hand")).to_have_value("100000")
    page.fill("#hand", "№ 617")
    page.press("#hand", "Enter")
    expect(table.root).to_have_attribute("data-hand", "617")
    expect(page.locator("#menu")).to_be_hidden()
    assert page.url.endswith("/en/freecell/617/")
    table.in_menu("Українська").click()
    page.wait_for_url("**/uk/freecell/617/")
    assert table.settled().hand == 617


def test_back_leaves_the_game_after_any_number_of_restarts(table):
    table.open("/en/freecell/617/").open("/en/freecell/1/")
    for _ in range(2):
        table.tap("6S").press("restart")
    table.page.go_back()
    assert table.settled().hand == 617
    expect(table.page.locator("header")).to_be_visible()
