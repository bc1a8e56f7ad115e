"""What is new in Pyramid's table: pairs, overlapping rows, and a button that turns the stock."""

import pytest
from playwright.sync_api import expect


@pytest.mark.motion
def test_pairs_go_by_two_taps_or_a_drag_and_a_king_by_one(phone):
    animations = phone.open("/en/pyramid/1/").record_animations()
    for code in ("3C", "AS"):
        phone.card(code).tap()
    expect(phone.notice).to_contain_text("add up to 13")
    phone.card("QH").tap()
    (_, ace, _), (_, queen, _) = animations()[-2:]
    assert ace["transform"][1] == queen["transform"][1] != ace["transform"][0]
    expect(phone.page.locator("#speech")).to_contain_text("Cleared: Ace of spades, Queen of hearts")

    phone.swipe("3C", "p27").settled()
    expect(phone.page.locator("#speech")).to_contain_text("Now free: Jack of spades")
    phone.control("draw").tap()
    assert phone.settled().layout()["waste"] == ["4H"]
    phone.open("/en/pyramid/39052/").card("KC").tap()
    assert (phone.settled().layout()["f1"], phone.stat("score")) == (["KC"], 10)


def test_keys_reach_every_row_and_play_a_pair(table):
    page, focused = table.open("/en/pyramid/1/").page, table.page.locator(":focus")
    for key, code in [("ArrowRight", "AS"), ("ArrowUp", "3H"), ("ArrowRight", "2S")]:
        page.keyboard.press(key)
        expect(focused).to_have_attribute("data-card", code)
    expect(table.pile("p17")).to_have_attribute("aria-label", "Row 6, card 2, covered")
    for key in "17s":
        page.keyboard.press(key)
    assert (table.settled().layout()["f1"], table.stat("moves")) == (["AS", "QH"], 2)
    expect(focused).to_have_attribute("name", "card")
    table.control("draw").press("Enter")
    expect(table.settled().control("draw")).to_be_focused()


def test_it_plays_without_javascript(new_table):
    """The Jack is clicked where an empty place lies over it."""
    table = new_table(java_script_enabled=False).open("/en/pyramid/1/")
    for code in ("AS", "QH", "3C", "TS", "JS"):
        table.tap(code)
    expect(table.card("JS")).to_have_attribute("aria-pressed", "true")
    assert table.page.locator(".covered").count() == 20  # The 21 of the deal, less the Jack.
    assert table.press("draw").layout()["f1"] == ["AS", "QH", "3C", "TS"]
    assert (table.layout()["waste"], table.stat("passes")) == (["4H"], 2)


def test_the_largest_text_lays_no_figure_over_a_rank(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    page = phone.open("/uk/pyramid/7276/").page
    page.evaluate("document.documentElement.dataset.size = 'largest'")
    assert page.locator(".covered > .card").evaluate_all(
        "cards => cards.every((card) => getComputedStyle(card, '::before').content === 'none')"
    )
    card, count = phone.card("KS").bounding_box(), page.locator(".pile > b").bounding_box()
    assert count["x"] > card["x"] + card["width"]  # The stock's count is not on its top card.
    worth_top = "card => parseFloat(getComputedStyle(card, '::before').top) / card.clientWidth"
    assert phone.card("KS").evaluate(worth_top) >= 0.59  # What the stock's rank and suit take.
