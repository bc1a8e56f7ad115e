from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_a_chain_by_tap_drag_and_key_is_counted_and_spoken(phone):
    page = phone.open("/en/tripeaks/1/").page
    phone.card("5C").tap()
    phone.swipe("4C", "waste").settled()
    expect(page.locator("#speech")).to_contain_text("Turned up: 3 of hearts")
    page.keyboard.press("6")
    assert phone.settled().layout()["waste"] == ["4H", "5C", "4C", "3C"]
    expect(page.locator(".chain")).to_have_text("3")
    expect(page.locator("#speech")).to_contain_text("Chain: 3")
    page.keyboard.press("s")
    assert (page.locator(".chain").count(), phone.stat("chain")) == (0, 0)


def test_without_javascript_one_click_plays_a_card(new_table):
    table = new_table(**PHONE, java_script_enabled=False).open("/en/tripeaks/1/")
    assert table.card("5C").bounding_box()["width"] >= 44
    table.tap("5C")
    assert (table.layout()["waste"], table.stat("chain")) == (["4H", "5C"], 1)


def test_a_fanned_card_that_can_be_played_is_as_wide_as_a_finger(phone):
    width = (
        phone.open("/en/tripeaks/1/")
        .card("5C")
        .evaluate(
            """(card) => [...Array(innerWidth).keys()].filter((x) =>
            document.elementFromPoint(x, card.getBoundingClientRect().y + 40) === card).length"""
        )
    )
    assert 44 <= width < 50
