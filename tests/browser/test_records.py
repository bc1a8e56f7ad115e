import re
import time
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.driver import layout_of
from tests.hands import BEGUN, HAND_2_MOVES, HAND_2_WIN, played

NEARLY_WON = played(2, HAND_2_WIN[:-1])


def win(table):
    table.resume(NEARLY_WON, seconds=300).play(HAND_2_WIN[-1:])
    return earned(table)


def earned(table):
    table.page.locator('[data-stat="xp-earned"]').wait_for()
    return table.stat("xp-earned")


def ask_for_letter(table, site):
    email = f"{uuid4().hex}@example.com"
    table.in_menu("Sign in").click()
    table.page.fill("input[type=email]", email)
    table.page.keyboard.press("Enter")
    table.page.wait_for_url("**/sign-in/code/")
    return site.printed_letter(email)


def expect_record(table, text):
    table.page.goto("/en/profile/")
    expect(table.page.locator("[data-tally] :is(tbody td, p b)").first).to_have_text(text)


@pytest.mark.database
def test_a_guests_win_reaches_the_profile_in_a_second_browser(new_table, phone, site):
    xp = win(phone)
    expect(phone.page.locator("[data-solved]")).to_be_visible()
    link, code = ask_for_letter(phone.resume(BEGUN), site)

    laptop = new_table()
    laptop.page.goto(link)
    laptop.page.get_by_role("button", name="Sign in").click()
    expect(phone.page.get_by_text("opened in another browser")).to_be_visible()
    phone.page.fill("#code", code)
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_text("You are signed in")).to_be_visible()
    laptop.in_menu("Profile").click()
    assert (laptop.stat("wins"), laptop.stat("xp")) == (1, xp)
    assert phone.settled().layout() == layout_of(BEGUN)
    assert win(phone) == phone.stat("score") // 4


def test_a_win_in_a_tab_opened_before_signing_in_goes_to_the_account(new_table, table, site):
    table.resume(NEARLY_WON, seconds=300)
    second = new_table(beside=table)
    second.page.goto("/en/profile/")
    second.page.goto(ask_for_letter(second, site)[0])
    second.page.get_by_role("button", name="Sign in").click()
    expect(second.page.locator(".who")).to_be_visible()

    statuses = []
    table.page.on("response", lambda response: statuses.append(response.status))
    earned(table.play(HAND_2_WIN[-1:]))
    assert 403 not in statuses
    expect_record(second, "1 of 1")


def test_a_win_that_cannot_be_stored_says_why_and_waits_for_a_later_visit(table):
    def expect_cause(cause):
        expect(table.page.get_by_text("kept on this device")).to_contain_text(cause)

    answer = {"status": 503}
    table.resume(NEARLY_WON).page.route("**/results/", lambda route: route.fulfill(**answer))
    table.play(HAND_2_WIN[-1:])
    expect_cause("The site cannot save wins just now")
    for answer, cause in [  # noqa: B007 (the route reads it)
        ({"status": 403}, "Allow cookies"),
        ({"status": 404}, "The site cannot save wins just now"),
        ({"status": 429, "content_type": "text/plain", "body": "Too many"}, "Too many"),
    ]:
        table.reload()
        expect_cause(cause)
    table.page.goto("/healthz")
    table.page.unroute("**/results/")
    expect_record(table, "1 of 1")


@pytest.mark.motion
def test_a_page_closed_during_the_finish_is_one_win_and_shown_once(new_table, table):
    table.resume(NEARLY_WON).page.route("**/freecell/", lambda route: None)
    table.drag(*HAND_2_WIN[-1])
    later = new_table(beside=table)
    table.page.close()
    earned(later.open("/en/freecell/"))
    later.page.locator(".win").get_by_role("button", name="Close").click()
    expect(later.page.locator(".win")).to_be_hidden()
    assert later.reload().stat("moves") == 0
    expect_record(later, "1 of 1")


def test_a_win_that_the_browser_cannot_keep_is_not_promised(table):
    table.resume(NEARLY_WON).page.context.set_offline(True)
    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); } }")
    line = table.play(HAND_2_WIN[-1:]).page.locator("[data-waiting]:visible")
    expect(line).to_have_text("No connection. If you close this page first, this win is lost.")


def test_deleting_removes_that_persons_games_from_the_browser_and_no_others(table):
    page, held = table.page, "solitaire.held.999.finished.a"
    win(table)
    page.route("**/results/", lambda route: route.abort())
    table.resume(BEGUN).deal_number(5)
    page.evaluate("key => localStorage[key] = '{}'", held)
    page.goto("/en/profile/delete/")
    with page.expect_response("**/delete/") as answer:
        page.get_by_role("button", name="Delete for good").click()
    expect(page.get_by_text("has been deleted")).to_be_visible()
    assert "clear-site-data" not in answer.value.all_headers()
    assert table.stat("waiting") == 0
    keys = page.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if not re.search("prefers|time|owner", key)] == [held]


def test_leaving_by_the_menu_or_by_another_address_gives_up(table):
    table.resume(BEGUN).press("restart").other_hands()
    table.page.locator('[data-deal="2"]').click()
    table.settled().tap("5S")
    table.open("/en/freecell/617/").open("/en/freecell/1/").tap("6S")
    expect_record(table, "0 of 2")


def test_a_win_passes_a_bad_entry_and_is_marked_where_the_picker_follows_a_typed_number(table):
    table.put_save('{"variant": "poker", "token": "x", "queue": [], "ms": 0}', "finished.0")
    assert win(table) > 0
    table.open("/en/freecell/617/").other_hands(3)
    expect(table.page.locator("#picker a:has(.check)")).to_have_text("2")
    table.page.locator('[data-deal="2"]').click()
    expect(table.page.locator("[data-solved]")).to_be_visible()


def test_working_through_hands_in_order(table):
    page = table.page
    for _ in range(2):
        win(table)
    assert table.stat("streak") == 2
    page.get_by_role("dialog").locator("[data-action=next]").click()
    assert (table.settled().hand, page.url.endswith("/freecell/3/")) == (3, True)
    page.context.set_offline(True)
    table.page.locator("[data-pile=t1] [data-card]").last.click()
    page.keyboard.press("F2")
    warning = page.locator("#menu[open] [data-giving-up]")
    expect(warning).to_contain_text("ends your streak of 2 wins")
    table.further("#menu").page.get_by_role("button", name="Next hand: #4").click()
    page.keyboard.press("F3")
    table.further("#menu")
    expect(page.locator("#picker a:has(.cross)")).to_have_text("3")
    table.further("#menu").page.fill("#hand", "1000")
    table.further("#menu")
    expect(page.locator('[data-deal="1000"]')).to_be_in_viewport()
    page.get_by_role("link", name="First not yet won: #1").click()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert table.hand == 7


def test_enter_at_a_win_goes_on_in_order_for_whoever_has_gone_on_so(table):
    table.open().other_hands().page.get_by_role("button", name="Next hand: #2").press("Enter")
    table.settled().play(HAND_2_WIN[:1]).skip(HAND_2_MOVES[1:-1]).play(HAND_2_WIN[-1:])
    expect(table.page.locator(".win .primary:focus")).to_have_text("Next hand: #3")
    expect(table.page.get_by_role("link", name="Sign in to keep your wins")).to_be_in_viewport()
    table.page.keyboard.press("Enter")
    assert table.settled().hand == 3


def test_a_game_that_is_brought_back_after_a_visit_to_the_profile_has_its_streak(table):
    for _ in range(2):
        win(table)
    with table.page.expect_response("**/results/"):
        table.resume(BEGUN).deal_random()
    with table.page.expect_response("**/solved/") as record:
        table.reload()
    record.value.finished()
    table.page.context.set_offline(True)
    table.banner("back").get_by_role("button").click()
    expect(table.press("new").page.locator("[data-giving-up]")).to_contain_text("streak of 2")


def test_with_one_cell_the_picker_and_next_pass_over_lost_hands_offline(table):
    page = table.open("/en/freecell-1/2/").page
    with page.expect_response("**/proven/") as answer:
        table.press("new")
    answer.value.finished()
    page.context.set_offline(True)
    table.further("#menu")
    expect(page.get_by_role("link", name="First not yet won: #2")).to_be_visible()
    winnable = page.locator("#picker [data-deal]:not(.lost)").all_inner_texts()
    assert winnable[:6] == ["2", "5", "7", "8", "11", "26"]
    page.get_by_role("button", name="Next hand: #5").click()
    assert table.hand == 5
    table.deal_number(3)
    expect(table.notice).to_contain_text("Hand #3 cannot be won")


@pytest.mark.parametrize(("has_scripts", "gap_ms"), [(True, 150), (False, 600)])
def test_two_presses_on_sign_in_over_a_slow_link_sign_in(new_table, site, has_scripts, gap_ms):
    """Before and after the first answer. tests/accounts/test_second_press.py has every order."""
    table = new_table(java_script_enabled=has_scripts)
    table.page.goto("/en/profile/")
    table.page.goto(ask_for_letter(table, site)[0])
    x, y = table.centre(table.page.get_by_role("button", name="Sign in"))
    table.slow_down(400)
    table.page.mouse.click(x, y)
    time.sleep(gap_ms / 1000)
    table.page.mouse.click(x, y)
    expect(table.page.locator(".who")).to_be_visible()


def test_without_scripts_the_asking_page_follows_the_link_and_keeps_a_typed_code(new_table, site):
    asking, mail_app = (new_table(java_script_enabled=False) for _ in range(2))
    asking.page.goto("/en/profile/")
    link, code = ask_for_letter(asking, site)
    asking.page.fill("#code", code)
    mail_app.page.goto(link)
    mail_app.page.get_by_role("button", name="Sign in").click()
    frame = asking.page.frame_locator("iframe")
    expect(frame.get_by_text("opened in another browser")).to_be_visible()
    asking.page.get_by_role("button", name="Sign in").click()
    expect(asking.page.locator(".who")).to_be_visible()


def test_games_left_by_signing_out_wait_for_their_player(new_table, table, site):
    def sign_in():
        page.goto(site.manage("make_admin", email).split()[-1])
        page.locator("main .primary").click()
        page.wait_for_url("**/admin/")

    email, page = f"{uuid4().hex}@example.com", table.page
    sign_in()
    page.context.route("**/results/", lambda route: route.fulfill(status=503))
    table.resume(NEARLY_WON).play(HAND_2_WIN[-1:])
    table.open("/en/freecell/1/").tap("6S")
    other = new_table(beside=table).page
    other.goto("/en/profile/")
    other.click("#account summary")
    other.get_by_role("button", name="Sign out", exact=True).click()
    page.wait_for_url("**/en/freecell/")
    other.close()

    page.context.unroute("**/results/")
    table.settled().deal_number(5)
    page.goto("/en/profile/")
    assert [table.stat(name) for name in ("wins", "waiting", "held")] == [0, 0, 1]
    expect(page.locator("[data-tally]")).to_have_count(0)
    sign_in()
    expect_record(table, "1 of 1")
    assert table.open("/en/freecell/").layout() == layout_of(BEGUN)
