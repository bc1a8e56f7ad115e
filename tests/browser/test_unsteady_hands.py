"""Slips of the hand, and the ways back from them."""

import re
import time

import pytest
from playwright.sync_api import expect

from games.kinds import GAMES
from tests.browser.driver import PHONE, layout_of
from tests.browser.test_records import expect_record
from tests.hands import HAND_2_WIN, as_intentions, part_of_a_win, played

MIDWAY = played(2, HAND_2_WIN[:20])


def touch(table, point, *moments, hold=0.05, start=None):
    """Taps at each of these seconds. The events carry their own times."""
    start = start or time.time()
    for moment in moments:
        for kind, points, at in [("Start", [point], moment), ("End", [], moment + hold)]:
            event = {"type": f"touch{kind}", "timestamp": start + at}
            points = [{"x": x, "y": y, "radiusX": 9, "radiusY": 9} for x, y in points]
            table.cdp.send("Input.dispatchTouchEvent", event | {"touchPoints": points})
    return table.settled()


def top_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 8


def test_a_stutter_does_not_play_the_card_that_it_uncovered(phone):
    phone.open()
    stutters = {"6S": (0, 0.35), "9C": (0, 0.3, 0.6), "2H": (0, 0.1, 0.4, 0.7, 1)}
    for made, (code, moments) in enumerate(stutters.items(), 1):
        assert touch(phone, top_of(phone.card(code)), *moments).stat("moves") == made


def test_nor_does_one_that_lands_further_up_the_column(phone):
    x, y = top_of(phone.open().card("6S"))
    start = time.time()
    touch(phone, (x, y), 0, start=start)
    assert touch(phone, (x, y - 26), 0.3, start=start).stat("moves") == 1


def test_nor_one_that_lands_on_the_row_behind(phone):
    point = top_of(phone.open("/en/tripeaks/1/").card("5C"))
    assert (touch(phone, point, 0, 0.2).stat("moves"), phone.notice.inner_text()) == (1, "")


@pytest.mark.parametrize(("game", "turns"), [("golf", 2), ("pyramid", 2), ("klondike", 3)])
def test_a_stutter_spends_no_card_of_a_stock_that_runs_out(phone, game, turns):
    stock = phone.open(f"/en/{game}/1/").page.locator("[value=turn]")
    assert touch(phone, phone.centre(stock), 0, 0.2, 0.7).stat("moves") == turns


def test_a_slow_press_that_bounces_plays_one_card(phone):
    assert touch(phone.open(), top_of(phone.card("6S")), 0, 0.6, hold=0.4).stat("moves") == 1


def test_a_button_takes_a_tap_straight_after_a_flick(phone):
    (x, y), undo = top_of(phone.open().card("6S")), phone.centre(phone.control("undo"))
    to_x, to_y = phone.centre(phone.pile("c4"))
    start = time.time()
    for step, kind in enumerate(["Start", *["Move"] * 9, "End"]):
        point = {"x": x + (to_x - x) * step / 9, "y": y + (to_y - y) * step / 9}
        event = {"type": f"touch{kind}", "timestamp": start + step * 0.015}
        points = [] if kind == "End" else [point | {"radiusX": 9, "radiusY": 9}]
        phone.cdp.send("Input.dispatchTouchEvent", event | {"touchPoints": points})
    assert phone.stat("moves") == 1
    touch(phone, undo, 0)
    expect(phone.page.locator('[data-stat="moves"]')).to_have_text("0")


def test_a_tap_half_a_second_later_and_quick_taps_on_other_cards_all_play(phone):
    assert touch(phone.open(), top_of(phone.card("6S")), 0, 0.5).stat("moves") == 2
    for code in ("9C", "2H"):
        touch(phone, top_of(phone.card(code)), 1.1)
    assert phone.stat("moves") == 4


def test_a_stutter_on_the_way_back_from_the_rules_asks_for_no_hint(phone):
    phone.open().tap("6S")
    over_hint = phone.centre(phone.control("hint"))
    phone.press("rules")
    expect(phone.page.locator("#rules")).to_be_in_viewport()
    touch(phone, over_hint, 1, 1.4)
    expect(phone.control("hint")).to_be_in_viewport()
    assert not phone.saved_play().helped


def test_a_stutter_on_a_link_to_the_table_asks_for_no_hint(phone):
    phone.resume(MIDWAY)
    over_hint = phone.centre(phone.control("hint"))
    phone.page.goto("/en/freecell/rules/")
    phone.page.evaluate("scrollTo(0, 1500)")  # The page opens with a Play button of its own.
    link = phone.page.locator(".way-back a")
    box = link.bounding_box()
    with phone.page.expect_navigation():
        link.tap(position={"x": over_hint[0] - box["x"], "y": over_hint[1] - box["y"]})
    tapped = float(phone.settled().page.evaluate("sessionStorage.tap").split(",")[2]) / 1000
    assert not touch(phone, over_hint, 0.5, start=tapped).saved_play().helped
    touch(phone, over_hint, 2).page.locator("[data-hint]").first.wait_for()


def test_a_double_click_on_spiders_stock_deals_one_row(table):
    table.open("/en/spider-1/1/").double_click(table.pile("stock").locator(".place"))
    assert (table.settled().stat("moves"), table.stat("stock")) == (1, 4)


def slide(table, point, *rises, is_sideways=False):
    x, y = point
    for kind, rise in [("Start", 0), *(("Move", rise) for rise in rises), ("End", None)]:
        place = {"x": x + (rise or 0), "y": y} if is_sideways else {"x": x, "y": y - (rise or 0)}
        points = [] if rise is None else [place | {"radiusX": 9, "radiusY": 9}]
        table.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    return table.settled()


def test_a_swipe_leaves_the_table_where_it_is_and_a_slide_on_a_control_presses_it(phone):
    box = phone.open().tap("6S").tap("9C").pile("t8").bounding_box()
    undo = phone.centre(phone.control("undo"))
    for start in [(box["x"] + 20, box["y"] + box["height"] - 10), undo]:
        slide(phone, start, 60, 140, 220)
        assert (phone.page.evaluate("scrollY"), phone.stat("moves")) == (0, 2)
    assert slide(phone, undo, 10, 22).stat("moves") == 1
    deal = phone.centre(phone.press("new").page.locator("#menu [value=random]"))
    assert slide(phone, deal, 10, 22, is_sideways=True).hand != 1


def test_a_message_does_not_move_the_cards(new_table):
    table = new_table(**PHONE | {"viewport": {"width": 360, "height": 640}})
    for variant in ("freecell", "spider-1"):
        table.resume(part_of_a_win(variant, 0.4), f"/uk/{variant}/")
        before = table.pile("t1").bounding_box()
        expect(table.press("hint").page.locator("[data-hint=from]")).to_be_visible()
        assert table.pile("t1").bounding_box() == pytest.approx(before, abs=1)


def test_the_rules_stop_the_clock_and_keep_the_way_back_in_view(phone):
    phone.stop_time().open().tap("6S").press("rules")
    way_back = phone.page.get_by_role("link", name="Back to the game")
    expect(way_back).to_be_in_viewport(ratio=1)
    expect(phone.root).not_to_be_in_viewport()
    phone.page.clock.run_for(60_000)
    way_back.tap()
    expect(phone.root).to_be_in_viewport()
    phone.page.clock.run_for(3000)
    assert phone.stat("seconds") in (2, 3)


def test_settings_stop_the_clock(phone):
    phone.stop_time().open().tap("6S").press("settings")
    expect(phone.page.locator("#settings-dialog")).to_be_visible()
    phone.page.clock.run_for(10_000)
    phone.page.keyboard.press("Escape")
    phone.page.clock.run_for(3000)
    assert phone.stat("seconds") in (2, 3)


def test_the_list_of_games_closes_on_escape_or_a_tap_that_plays_no_card(phone):
    menu, point = phone.open().page.locator(".games details"), top_of(phone.card("TC"))
    for close in (lambda: phone.page.keyboard.press("Escape"), lambda: touch(phone, point, 0)):
        menu.locator("summary").press("Enter")
        expect(menu).to_have_attribute("open", "")
        close()
        expect(menu).not_to_have_attribute("open", "")
    assert phone.stat("moves") == 0


def test_one_press_brings_a_game_back_and_no_loss_is_kept(table):
    back = table.page.get_by_role("button", name="Bring my game back: hand #2")
    assert table.resume(MIDWAY, seconds=100).press("restart").stat("moves") == 0
    back.click()
    assert table.settled().layout() == layout_of(MIDWAY)
    assert table.deal_number(5).stat("moves") == 0
    expect(table.banner("review")).to_be_visible()  # The loss has been stored by now.
    back.press("Enter")  # A second click in the same place would be a stutter.
    assert table.settled().reload().layout() == layout_of(MIDWAY)
    assert table.stat("seconds") >= 100
    table.rush(as_intentions(HAND_2_WIN[20:])).page.locator(".earned").wait_for()
    expect_record(table, "1 of 1")


def test_the_last_move_is_shown(table):
    last = table.open().page.locator("[data-last]")
    expect(last).to_have_count(0)
    expect(table.tap("6S").pile("c1").locator("[data-last]")).to_have_attribute("data-card", "6S")
    table.tap("9C")
    expect(last).to_have_attribute("data-card", "9C")


def test_a_right_click_or_a_long_press_shows_a_covered_card_and_moves_nothing(table, phone):
    table.open().card("KD").click(button="right")
    expect(table.page.locator(".peeked")).to_have_attribute("data-card", "KD")
    x, y = top_of(phone.resume(played(2, HAND_2_WIN[:5])).card("9S"))
    press = {"type": "touchStart", "touchPoints": [{"x": x, "y": y, "radiusX": 9, "radiusY": 9}]}
    phone.cdp.send("Input.dispatchTouchEvent", press)
    expect(phone.page.locator(".peeked")).to_have_attribute("data-card", "9S")
    phone.cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (table.stat("moves"), phone.settled().stat("moves")) == (0, 5)
    expect(phone.notice).to_be_empty()


def test_a_slow_tap_moves_a_covered_card_that_has_somewhere_to_go(phone):
    play = GAMES["yukon"].lesson.plays()[1]
    x, y = top_of(phone.resume(play).card("3S"))
    phone.stop_time()
    press = {"type": "touchStart", "touchPoints": [{"x": x, "y": y, "radiusX": 9, "radiusY": 9}]}
    phone.cdp.send("Input.dispatchTouchEvent", press)
    phone.page.clock.run_for(1000)
    phone.cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(phone.pile("t5").locator('[data-card="3S"]')).to_be_attached()


def test_a_tap_puts_a_message_away_and_uncovers_pause(phone):
    phone.resume(MIDWAY).press("hint")
    expect(phone.notice).to_have_attribute("data-reason", re.compile("."))
    point = phone.centre(phone.control("pause"))
    expect(touch(phone, point, 0, 0.2).notice).to_be_empty()
    expect(phone.control("resume")).to_be_hidden()
    expect(touch(phone, point, 2).control("resume")).to_be_visible()


def test_no_banner_keeps_a_running_clock_from_a_finger(phone):
    phone.resume(MIDWAY).deal_number(1).tap("6S")
    expect(phone.banner("back")).to_be_visible()
    phone.banner("damaged").evaluate("(banner) => banner.hidden = false")
    expect(touch(phone, phone.centre(phone.banner("damaged")), 1).banner("damaged")).to_be_hidden()
    expect(touch(phone, phone.centre(phone.control("pause")), 2).control("resume")).to_be_visible()


def test_a_screen_readers_press_picks_a_card_up(phone):
    phone.open().card("6S").evaluate(
        """(card) => { for (const type of ["pointerdown", "pointerup", "click"])
            card.dispatchEvent(new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1,
                pointerType: "mouse", width: 1, height: 1, pressure: 0, isPrimary: true })) }"""
    )
    expect(phone.card("6S")).to_have_attribute("aria-pressed", "true")
    assert phone.stat("moves") == 0


def test_an_empty_stock_shows_that_it_turns_over(table):
    assert table.open("/en/klondike/1/").rush(["turn"] * 24).stat("stock") == 0
    expect(table.pile("stock").locator("use")).to_have_attribute("href", "#again")


def test_a_second_tap_on_send_stays_on_the_page_for_the_code(phone):
    page = phone.page
    page.goto("/en/sign-in/")
    page.fill("[type=email]", "twice@example.com")
    page.press("[type=email]", "Enter")
    again = page.get_by_role("link", name="Send it again")
    again.wait_for()
    page.wait_for_load_state()
    # Back to the link's first moment, which a busy machine may already have passed.
    again.evaluate("link => { link.parentNode.append(link); link.getAnimations()[0].pause(); }")
    page.touchscreen.tap(*phone.centre(again))
    expect(again).to_have_css("pointer-events", "none")
    again.evaluate("link => link.getAnimations()[0].finish()")
    again.tap()
    expect(page.locator("[type=email]")).to_be_visible()
