"""The table is calm to look at, and cheap to draw."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.variants import ONE_OF_EACH_GAME
from tests.hands import a_win, part_of_a_win

CONTROLS = """() => [...document.querySelectorAll("a, button, summary, input")].filter((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const isOnTop = one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isOnTop && width > 1 && !one.closest(".board") }).map((one) => one.dataset.action)"""
SPY = """() => {
    window.measured = [];
    window.cards = [...document.querySelectorAll("[data-card], [data-card] *")];
    const spy = (owner, name, kind = "value") => {
        const own = Object.getOwnPropertyDescriptor(owner, name);
        function noted(...given) { measured.push(name); return own[kind].apply(this, given); }
        Object.defineProperty(owner, name, { ...own, [kind]: noted });
    };
    spy(window, "getComputedStyle");
    for (const name of ["getBoundingClientRect", "getClientRects"]) spy(Element.prototype, name);
    for (const side of ["Width", "Height", "Top", "Left"]) {
        spy(Element.prototype, `client${side}`, "get");
        spy(HTMLElement.prototype, `offset${side}`, "get");
    }
}"""
SAME_NODES = """() => [...document.querySelectorAll("[data-card], [data-card] *")]
    .every((node) => cards.includes(node))"""
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


@pytest.mark.parametrize("variant", ONE_OF_EACH_GAME)
def test_a_phone_shows_few_controls_and_little_but_cards(new_table, variant):
    table = new_table(**PHONE | {"viewport": {"width": 390, "height": 720}})
    for show in (
        lambda: table.open(f"/uk/{variant}/"),
        lambda: table.resume(part_of_a_win(variant, 0.7), f"/uk/{variant}/", seconds=4000),
    ):
        controls = show().page.evaluate(CONTROLS)
        assert len(controls) <= 8
        assert controls[-4:] == ["new", "undo", "redo", "hint"]
        assert table.page.locator(".felt").bounding_box()["height"] >= 720 * 0.78
    expect(table.page.locator('.status [data-live="hand"]')).to_be_in_viewport(ratio=1)


@pytest.mark.motion
def test_a_move_measures_nothing_and_no_card_is_made_again(table):
    play = part_of_a_win("spider-2", 0.3)
    table.resume(play).page.evaluate(SPY)
    table.make(play.position, a_win("spider-2")[1][play.cursor]).press("undo").press("restart")
    table.page.keyboard.press("F2")
    assert table.settled().hand != play.hand
    assert (table.page.evaluate("measured"), table.page.evaluate(SAME_NODES)) == ([], True)


def test_opening_a_dialog_does_not_restyle_the_table(new_table, browser):
    table = new_table(fresh=True).open("/en/spider-4/1/")
    page = table.page.page
    page.evaluate(FRAME)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for key in ("n", "Escape"):
        page.keyboard.press(key)
        page.evaluate(FRAME)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [one["args"].get("elementCount", 0) for one in events if "LayoutTree" in one["name"]]
    assert 10 < max(counts) < page.locator("[data-card]").count()


def test_a_drag_shows_the_whole_of_the_card_that_it_uncovers(table):
    paper, mouse = table.open().card("6D").locator("path"), table.page.mouse
    x, y = table.centre(table.card("6S"))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, y + 200)
    expect(paper).to_have_attribute("marker-end", "url(#6D-body)")
    mouse.up()
    expect(paper).not_to_have_attribute("marker-end", "url(#6D-body)")


def test_no_key_plays_under_the_menu_and_tab_closes_it(table):
    table.open().tap("6S").control("menu").press("Enter")
    table.page.keyboard.type("un")
    assert (table.stat("moves"), table.page.get_by_role("dialog").count()) == (1, 0)
    table.page.keyboard.press("Shift+Tab")
    expect(table.control("settings")).to_be_hidden()


def test_a_dialog_keeps_the_keys_and_a_screen_reader_inside_it(table):
    page = table.open().press("new").page
    is_inside = "Boolean(document.activeElement.closest('#menu'))"
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 9:
        page.keyboard.press(key)
        assert page.evaluate(is_inside), key
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    page.mouse.click(*table.centre(table.card("6S")))
    expect(page.get_by_role("button", name="New game")).to_be_focused()
    assert table.stat("moves") == 0
