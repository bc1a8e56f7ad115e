import re

import pytest
from playwright.sync_api import expect

from tests.hands import HAND_2_WIN, played


def test_a_look_is_kept_and_is_there_before_the_body_is(table):
    table.open().choose("Table", "Dark")
    expect(table.page.locator('[name="theme-color"]')).to_have_attribute("content", "#0c1114")
    table.page.add_init_script(
        """new MutationObserver(() => {
            if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "";
        }).observe(document, { childList: true, subtree: true })"""
    )
    for address in ("/en/spider-1/", "/uk/privacy/"):
        table.page.goto(address)
        assert table.page.evaluate("firstTheme") == "dark"


def test_autoplay_is_off_from_the_next_hand_on(table):
    table.open("/en/freecell/5/").drag("6H", "t3").settled().press("undo")
    table.choose("by themselves", False).press("redo")
    assert table.layout()["f2"] == ["AD"]
    table.deal_number(6).deal_number(5)
    table.settled().drag("6H", "t3").settled()
    table.choose("by themselves").reload().drag("6H", "c1").settled()
    assert table.layout()["f2"] == []


def test_two_taps_make_any_move_without_dragging(phone):
    phone.open().choose("Move in two taps").card("6S").tap()
    expect(phone.card("6S")).to_have_attribute("aria-pressed", "true")
    phone.page.get_by_role("button", name="Free cell 3: empty").tap()
    expect(phone.pile("c3").locator("[data-card]")).to_have_attribute("data-card", "6S")


def test_single_keys_can_be_switched_off(table):
    keyboard = table.open().page.keyboard
    keyboard.press("?")
    table.page.get_by_role("switch", name="Single-key shortcuts").uncheck()
    keyboard.press("Escape")
    keyboard.type("1a")
    assert table.settled().stat("moves") == 0


@pytest.mark.motion
def test_animation_can_be_switched_off(table):
    animations = table.open().record_animations()
    table.tap("6S")
    assert [card for card, *_ in animations()] == ["6S"]
    table.choose("Animation", False).tap("9C")
    assert len(animations()) == 1


@pytest.mark.motion
def test_the_sounds_are_fetched_only_when_they_are_asked_for(table):
    fetched = []
    table.page.on("request", lambda request: fetched.append(request.url))
    table.open().tap("6S")
    assert not [url for url in fetched if "sounds" in url]
    with table.page.expect_request("**/sounds*.js"):
        table.choose("Sounds")


def test_settings_open_with_no_connection_under_one_quiet_mark(table):
    table.open().page.context.set_offline(True)
    table.tap("6S").press("settings")
    expect(table.page.get_by_role("dialog", name="Settings")).to_be_visible()
    expect(table.page.locator("[data-banner]:visible")).to_have_text(["No connection"])


def test_calm_mode_hides_the_figures_and_still_records_them(phone):
    phone.resume(played(2, HAND_2_WIN[:-1]), seconds=300).choose("Calm mode")
    page = phone.press("hint").play(HAND_2_WIN[-1:]).page
    expect(page.locator('[data-stat="xp-earned"]')).to_be_attached()
    expect(page.locator(".win")).to_be_visible()
    expect(page.locator("[data-stat]:visible")).to_have_attribute("data-stat", "moves")
    expect(page.locator(".win")).not_to_contain_text(
        re.compile("5:0|XP|Points"), use_inner_text=True
    )
    page.goto("/en/profile/")
    assert phone.stat("xp") > 700
    expect(page.locator("[data-stat]:visible")).to_have_attribute("data-stat", "wins")
    expect(page.locator("main")).not_to_contain_text(
        re.compile("(?<!\\d)5:0|XP|Level"), use_inner_text=True
    )


def test_calm_mode_shows_no_time_in_a_race_or_a_replay(table, phone):
    table.resume(played(2, HAND_2_WIN[:-1]), seconds=300).play(HAND_2_WIN[-1:])
    race, replay = (
        table.page.locator(f".win a[href*='/{part}/']").get_attribute("href")
        for part in ("race", "replay")
    )
    body, a_time = phone.page.locator("body"), re.compile(r"\d:\d\d")
    phone.open().choose("Calm mode").open(race)
    expect(body).not_to_contain_text(a_time, use_inner_text=True)
    phone.resume(played(2, HAND_2_WIN[:-1]), race).play(HAND_2_WIN[-1:])
    expect(phone.page.locator(".win[open] [data-race-result]")).to_be_attached()
    expect(body).not_to_contain_text(a_time, use_inner_text=True)
    phone.page.goto(replay)
    expect(body).to_contain_text("42 moves", use_inner_text=True)
    expect(body).not_to_contain_text(a_time, use_inner_text=True)


def test_can_i_win_says_one_thing_and_a_lesson_does_not_leave_it_on(table):
    table.open("/en/freecell/lesson/").press("watch")
    expect(table.control("watch")).to_have_attribute("aria-pressed", "true")
    table.open().tap("6S")
    expect(table.control("watch")).to_have_attribute("aria-pressed", "false")
    table.card("JD").click(position={"x": 20, "y": 5})
    expect(table.notice).to_contain_text("covered")
    expect(table.press("watch").notice).not_to_contain_text("covered")


def test_the_size_and_the_plain_face_enlarge_the_indices(phone):
    def sizes():
        rank = phone.page.locator("#a-6").evaluate(
            "rank => new DOMMatrix(getComputedStyle(rank).transform).d"
        )
        label = phone.control("undo").evaluate("button => getComputedStyle(button).fontSize")
        return rank, float(label.removesuffix("px"))

    phone.open()
    rank, label = sizes()
    phone.choose("Size of text", "Largest")
    larger_rank, larger_label = sizes()
    assert (larger_rank > 1.3 * rank, larger_label > 1.4 * label) == (True, True)
    phone.choose("Size of text", "Normal").choose("Plain cards")
    assert sizes() == (larger_rank, label)
