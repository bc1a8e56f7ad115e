from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.records.daily import today
from tests.browser.driver import LOW_SCREENS, PHONE, first_load_bytes, is_whole
from tests.browser.variants import ONE_OF_EACH_GAME
from tests.hands import BEGUN, HAND_2_WIN, part_of_a_win, played


def test_a_fresh_column_shows_30_px_of_each_card_on_a_phone(phone):
    assert phone.open().card("JD").bounding_box()["height"] >= 30


def test_reduced_motion_means_no_flights(table):
    animations = table.open().record_animations()
    assert (table.tap("6S").stat("moves"), animations()) == (1, [])


@pytest.mark.parametrize("variant", [*ONE_OF_EACH_GAME, "daily"])
@pytest.mark.motion
def test_the_first_load_is_within_60_kb(new_table, variant):
    phone = new_table(**PHONE, fresh=True)
    assert 20_000 < first_load_bytes(phone, f"/uk/{variant}/") <= 60_000


@pytest.mark.motion
def test_a_races_first_load_is_within_60_kb(table, new_table):
    phone = new_table(**PHONE, fresh=True)
    table.resume(played(2, HAND_2_WIN[:-1]), "/uk/freecell/").play(HAND_2_WIN[-1:])
    race = table.page.locator(".win a[href*='/race/']").get_attribute("href")
    assert 20_000 < first_load_bytes(phone, race) <= 60_000
    rival = phone.page.locator("[for=rival-lane]")
    assert rival.evaluate("label => label.scrollWidth <= label.clientWidth")


def test_no_step_of_a_dialog_scrolls(table):
    page, scrolling = table.page, []

    def look(name):
        dialog = page.get_by_role("dialog")
        expect(dialog).to_be_visible()
        for width, height in LOW_SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            if not is_whole(dialog):
                scrolling.append((name, width))
            for step in dialog.locator(".further > summary").all():
                title = step.inner_text()
                step.press("Enter")
                if not is_whole(dialog):
                    scrolling.append((title, width))
                step.press("Enter")
        page.keyboard.press("Escape")

    table.resume(part_of_a_win("spider-4", 0.1), "/uk/spider-4/").press("new")
    look("spider")
    table.resume(played(2, HAND_2_WIN[:-1]), "/uk/freecell/", seconds=300)
    for action in ("new", "settings"):
        table.press(action)
        look(action)
    table.play(HAND_2_WIN[-1:]).page.locator(".earned").wait_for()
    look("win")
    assert scrolling == []


def test_the_smallest_screen_has_three_rows_of_hands_and_a_whole_win(new_table):
    table = new_table(viewport={"width": 568, "height": 320})
    page = table.resume(played(2, HAND_2_WIN[:-1]), "/uk/freecell/").other_hands().page
    expect(page.locator('[data-deal="11"]')).to_be_in_viewport(ratio=0.9)
    assert is_whole(page.locator("#menu"))
    page.keyboard.press("Escape")
    table.play(HAND_2_WIN[-1:]).page.locator(".after-win").wait_for()
    assert is_whole(page.locator(".win"))


def test_only_one_message_shows_at_a_time(phone):
    phone.resume(BEGUN).open("/uk/freecell/2/").press("hint")
    expect(phone.notice).to_be_visible()
    expect(phone.page.locator("[data-banner]:visible")).to_have_count(0)


def test_labels_follow_the_browsers_font_size(phone):
    label = "button => parseFloat(getComputedStyle(button).fontSize)"
    assert phone.open().control("undo").evaluate(label) >= 14
    phone.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert phone.reload().control("undo").evaluate(label) >= 20


def test_a_phone_on_its_side_has_a_way_to_everything(new_table):
    page = new_table(**PHONE | {"viewport": {"width": 640, "height": 360}}).open().page
    for opener in (".games", ".site-menu"):
        page.locator(f"{opener} summary").tap()
        for link in page.locator(f"{opener} [open] :is(a, button), {opener}[open] a").all():
            expect(link).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("language", ["uk", "en"])
def test_the_tables_of_the_rules_fit_the_narrowest_phone(new_table, language):
    page = new_table(viewport={"width": 320, "height": 568}).page
    page.goto(f"/{language}/freecell/rules/")
    overflows = "(sheets) => sheets.map((sheet) => sheet.scrollWidth - sheet.clientWidth)"
    assert page.locator(".sheet").evaluate_all(overflows) == [0, 0]


def test_the_strip_of_a_past_day_is_whole_in_the_largest_text(phone):
    page = phone.open(f"/uk/golf/daily/{today() - timedelta(days=1)}/").page
    page.evaluate("document.documentElement.dataset.size = 'largest'")
    for part in page.locator(".occasion > *").all():
        expect(part).to_be_in_viewport(ratio=1)


def test_a_weekday_of_three_letters_is_whole_in_the_largest_text(phone):
    page = phone.open("/en/golf/daily/").page
    page.evaluate("document.documentElement.dataset.size = 'largest'")
    lines = """(days) => days.map((day) => {
        const word = document.createRange();
        word.selectNodeContents(day);
        return [word.getClientRects().length, day.scrollWidth - day.clientWidth]; })"""
    page.locator("#calendar").scroll_into_view_if_needed()
    expect(page.locator(".calendar th")).to_have_count(7)
    assert page.locator(".calendar th").evaluate_all(lines) == [[1, 0]] * 7


def test_the_sign_in_form_is_on_the_first_screen_in_the_largest_text(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.page.goto("/uk/sign-in/")
    phone.page.evaluate("document.documentElement.dataset.size = 'largest'")
    expect(phone.page.locator("main .primary")).to_be_in_viewport(ratio=1)


def test_a_viewer_on_its_side_leaves_most_of_the_width_to_the_cards(phone):
    page = phone.page
    page.set_viewport_size({"width": 640, "height": 360})
    page.goto("/uk/solver/?hand=1")
    assert page.locator(".felt").bounding_box()["width"] >= 400
    for part in (".verdict h1", ".controls", ".scrub"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_right_to_left_page_turns_its_words_and_not_its_cards(phone):
    page = phone.open().page
    page.evaluate("document.dir = 'rtl'")
    direction = "one => getComputedStyle(one).direction"
    assert [one.evaluate(direction) for one in (phone.notice, phone.pile("t1"))] == ["rtl", "ltr"]
    assert phone.centre(phone.control("menu"))[0] < 90
    phone.press("new")
    assert phone.centre(page.locator("#menu .close"))[0] < 90
