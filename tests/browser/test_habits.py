"""What a newcomer meets first, and what a player from Windows or an old browser expects."""

import pytest
from playwright.sync_api import expect

from games.solver.catalogue import catalogue


def test_a_newcomers_first_tap_is_a_move_and_ends_the_welcome(phone):
    expect(phone.open().banner("welcome")).to_have_text(
        "Tap a card to move it. Teach me", use_inner_text=True
    )
    phone.open("/en/spider-1/")
    expect(phone.reload().banner("welcome")).to_be_visible()  # The untouched hand was saved.
    phone.open().card("6S").tap()
    assert phone.settled().stat("moves") == 1
    expect(phone.open("/en/freecell-2/1/").banner("welcome")).to_be_hidden()
    expect(phone.open("/en/pyramid/1/").banner("welcome")).to_contain_text("add up to 13")
    expect(phone.banner("welcome")).to_be_visible()


def test_a_player_of_an_earlier_release_is_told_only_of_new_ways_to_move(phone):
    phone.open().page.evaluate("localStorage['solitaire.prefers.knows-moves'] = 'yes'")
    expect(phone.open("/en/klondike/1/").banner("welcome")).to_be_hidden()
    expect(phone.open("/en/golf/1/").banner("welcome")).to_be_visible()


def test_androids_back_button_closes_the_masthead_lists(phone):
    """Escape is a computer's Back button, once the page's own handlers cannot hear the key."""
    page = phone.page
    page.add_init_script(
        "addEventListener('keydown', (key) => key.stopImmediatePropagation(), true)"
    )
    phone.open()
    for opened in page.locator(".masthead details").all():
        opened.evaluate("(one) => { window.toggled = new Promise((done) => one.ontoggle = done) }")
        opened.locator("summary").tap()
        expect(opened).to_have_attribute("open", "")
        page.evaluate("toggled")  # The event can come even after the next frame.
        page.keyboard.press("Escape")
        expect(opened).not_to_have_attribute("open", "")


def test_a_mouse_can_click_the_card_and_then_the_place(table):
    table.open().choose("Move in two taps")
    assert table.tap("6S").stat("moves") == 0
    table.pile("c3").click()
    assert table.settled().layout()["c3"] == ["6S"]


def test_f2_deals_f3_asks_for_a_number_and_f4_shows_the_record(table):
    keyboard = table.open().page.keyboard
    keyboard.press("F2")
    assert table.settled().hand != 1
    keyboard.press("F3")
    keyboard.type("617\n")
    expect(table.root).to_have_attribute("data-hand", "617")
    keyboard.press("F4")
    table.page.wait_for_url("**/profile/")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_title_leads_to_any_variant_which_is_then_the_usual_one(new_table, has_scripts):
    table = new_table(java_script_enabled=has_scripts).open("/en/spider-1/1/")
    table.page.locator(".games summary").click()
    table.page.get_by_role("link", name="Spider, four suits", exact=True).click()
    expect(table.root).to_have_attribute("data-variant", "spider-4")
    assert catalogue("spider-4").is_proven(table.settled().hand)
    table.page.goto("/en/privacy/")
    table.page.locator(".brand").click()
    expect(table.root).to_have_attribute("data-variant", "spider-4")


@pytest.mark.parametrize("lack", ["Array.prototype.at", "window.HTMLDialogElement"])
def test_a_browser_that_is_too_old_gets_the_plain_game(table, lack):
    table.page.add_init_script(f"delete {lack}")
    table.open()
    expect(table.page.locator(".scripted:visible, dialog:visible")).to_have_count(0)
    for half in (table.card("6S"), table.pile("c1").get_by_role("button")):
        with table.page.expect_navigation():
            half.click()
    assert (table.stat("moves"), table.stored()) == (1, None)
