"""With nothing listening at the site's address."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from games.engine.play import Play
from games.records.daily import today
from games.solver.catalogue import catalogue
from tests.browser.axe import violations
from tests.browser.driver import LIT, PHONE, layout_of
from tests.browser.variants import ONE_OF_EACH_GAME, OTHER_VARIANTS
from tests.hands import HAND_2_WIN, a_win, as_intentions, intention_for, played
from tests.offline.server import await_stored


def win(table, variant):
    hand, line = a_win(variant)
    play, intentions = Play.deal(variant, hand), []
    for move in line:
        intentions.append(intention_for(play, move))
        play = play.move(move)
    table.open(f"/en/{variant}/{hand}/").rush(intentions)
    expect(table.page.locator('.win [data-waiting="kept"]')).to_be_visible()
    assert table.stat("score") > play.score.points


def history(table):
    rows = table.page.locator(".history tbody td:first-child > a").all_text_contents()
    return rows[::-1]


def test_an_evening_of_every_game_is_in_the_profile_once_and_in_order(site, visitor):
    site.stop()
    page = visitor.open("/").page
    expect(visitor.banner("offline")).to_be_visible()
    visitor.open("/en/spider/lesson/").page.locator(LIT).tap()
    expect(visitor.reload().banner("lesson")).to_contain_text("Cards of one suit in order")
    for variant in OTHER_VARIANTS:
        assert visitor.open(f"/en/{variant}/7/").layout() == layout_of(Play.deal(variant, 7))
    visitor.open("/en/freecell/1/").tap("6S").deal_number(5)
    for variant in ONE_OF_EACH_GAME:
        win(visitor, variant)
    assert violations(page) == []
    page.goto("/en/profile/")
    expect(page.get_by_role("heading")).to_have_text("No connection")
    expect(page.locator("#waiting")).to_have_text(
        f"Games on this device that are waiting to be counted: {len(ONE_OF_EACH_GAME) + 1}"
    )
    page.get_by_role("link", name="Back to the game").click()
    expect(page.locator(".win")).to_be_visible()

    site.start()
    expect(page.locator('[data-stat="xp-earned"]')).to_be_visible()
    expect(visitor.banner("offline")).to_be_hidden()
    expect(page.locator(".masthead .sign-in")).not_to_have_attribute("hidden", "")
    page.goto("/en/profile/")
    assert visitor.stat("wins") == len(ONE_OF_EACH_GAME)
    hands = [int(row.split("#")[-1]) for row in history(visitor)]
    assert hands == [1, *(a_win(variant)[0] for variant in ONE_OF_EACH_GAME)]


def test_dealing_settings_hints_marks_and_the_clock(site, visitor):
    visitor.open("/en/freecell/2/").rush(as_intentions(HAND_2_WIN))
    expect(visitor.page.locator('[data-stat="xp-earned"]')).to_be_visible()
    visitor.open("/en/freecell/617/").press("hint")
    site.stop()

    page = visitor.page
    for _ in range(3):
        expect(visitor.page.locator("[data-reason]")).to_contain_text(re.compile("^The "))
        page.locator('[data-hint="from"]').press(" ")
        visitor.control("hint").press("Enter")
    before = visitor.layout()
    page.wait_for_function("() => document.querySelector('[data-stat=seconds]').dataset.value > 0")
    assert (visitor.reload().layout(), visitor.stat("seconds") > 0) == (before, True)

    visitor.deal_rare("Very hard")
    assert catalogue("freecell").levels[visitor.hand] == 4
    assert visitor.layout() == layout_of(Play.deal("freecell", visitor.hand))
    expect(page.locator('[data-live="difficulty"]')).to_have_text("Very hard")
    visitor.press("hint")
    expect(visitor.notice).to_contain_text("A guess. ")
    expect(page.locator('[data-hint="from"]')).to_have_count(1)
    expect(visitor.press("watch").verdict).to_contain_text("needs the internet")

    visitor.other_hands(3)
    expect(page.locator("#picker a:has(.check)")).to_have_text("2")
    page.locator('[data-deal="2"]').click()
    expect(page.locator("[data-solved]")).to_be_visible()

    page.locator(".games summary").click()
    page.locator(".games").get_by_role("link", name="Spider, two suits", exact=True).click()
    page.wait_for_url("**/spider-2/")
    assert catalogue("spider-2").is_proven(visitor.settled().hand)
    visitor.choose("Table", "Dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    for address in ("/freecell/617/", "/uk/freecell/617/", "/en/freecell/617/?from=a-friend"):
        assert visitor.open(address).layout() == layout_of(played(617, []))

    page.set_viewport_size({"width": 640, "height": 360})
    expect(visitor.banner("offline")).to_be_in_viewport(ratio=1)
    mark, figure = visitor.banner("offline").bounding_box(), page.locator(".status")
    assert mark["y"] + mark["height"] <= figure.bounding_box()["y"]
    visitor.in_menu("Українська").click()
    expect(page.get_by_role("link", name="Back to the game")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading")).to_have_text("No connection")


KEEP_DAYS = """days => navigator.serviceWorker.controller.postMessage(
  { home: "/en/freecell/", release: "", days })"""
AWAIT_DROPPED = """async (url) => {
  for (let tries = 0; await caches.match(url, { ignoreVary: true }); tries++) {
    if (tries > 200) throw new Error(`${url} is still stored`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""


def test_the_hand_of_the_day_plays_once_it_has_been_fetched(site, visitor):
    hand = visitor.open("/en/daily/").hand
    await_stored(visitor, visitor.page.locator(".occasion").get_attribute("data-url"))
    spiders = visitor.open("/en/spider-2/daily/").hand
    await_stored(visitor, visitor.page.locator(".occasion").get_attribute("data-url"))
    visitor.open("/en/golf/")  # Its hand of the day is never opened.
    await_stored(visitor, f"/en/golf/daily/{today()}/")
    # More than the worker keeps of one variant, which must not push out another's.
    days = [f"/en/klondike/daily/2026-01-0{day}/" for day in range(1, 9)]
    visitor.page.evaluate(KEEP_DAYS, days)
    await_stored(visitor, days[-1])
    visitor.page.evaluate(AWAIT_DROPPED, days[0])
    site.stop()
    assert visitor.open("/en/spider-2/daily/").hand == spiders
    assert visitor.open("/en/freecell/daily/").hand == hand
    for table in ("/en/spider-1/", "/spider-1/"):
        visitor.page.goto(f"{table}daily/")
        expect(visitor.page.get_by_text("Play another hand")).to_have_attribute("href", table)
    expect(visitor.open("/en/golf/daily/").page.locator(".occasion")).to_be_visible()
    assert visitor.open("/en/klondike/").open("/en/daily/").hand == hand
    expect(visitor.page.locator("#calendar [aria-current=date]")).to_be_visible()
    assert visitor.tap(visitor.layout()["t1"][-1]).reload().stat("moves") == 1
    visitor.page.clock.set_system_time(datetime.now() + timedelta(hours=26))
    visitor.reload().page.locator(".occasion").get_by_role("link", name="Today").click()
    expect(visitor.page.get_by_role("heading")).to_have_text("No connection")


def test_a_circle_alone_stores_the_games_and_its_hand(site, new_table):
    site.start()
    phone = new_table(**PHONE, service_workers="allow")
    phone.page.goto("/en/circles/")
    # The hand's page must not join another release's files.
    phone.page.evaluate(
        "caches.open('pack/en/earlier').then((one) => one.put('/en/offline/pack/', new Response()))"
    )
    phone.page.fill("[name=name]", "Ann")
    phone.page.press("[name=name]", "Enter")
    day = phone.page.get_by_text("Play today’s hand").get_attribute("href")
    await_stored(phone, day)
    site.stop()
    for url in (day, "/", "/en/yukon/"):
        assert phone.open(url).layout()["t1"]


@pytest.mark.usefixtures("own_server")
def test_wins_with_a_clock_years_wrong_outlive_a_sign_in_and_a_new_key(site, visitor):
    page, old_key = visitor.page, site.site.env["SECRET_KEY"]
    page.goto("/en/sign-in/")
    page.fill("[type=email]", "a@example.com")
    page.keyboard.press("Enter")
    link, code = site.site.printed_letter("a@example.com")
    page.fill("#code", code)
    site.stop()
    page.keyboard.press("Enter")
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    expect(page.locator("#code")).to_have_value(code)
    for years, variant in [(-20, "freecell"), (30, "klondike")]:
        page.clock.set_system_time(datetime.now() + timedelta(days=365 * years))
        win(visitor, variant)
    page.goto("about:blank")

    site.start(SECRET_KEY="the next key", SECRET_KEY_FALLBACKS=old_key)
    page.goto(link)
    page.route("**/results/", lambda route: route.abort())
    page.get_by_role("button", name="Sign in").click()
    expect(page.locator('[data-stat="waiting"]')).to_have_text("2")
    page.unroute("**/results/")
    expect(page.locator('[data-stat="wins"]')).to_have_text("2")
    expect(page.locator(".who")).to_have_text("a@example.com")
    assert [row.split(",")[0] for row in history(visitor)] == ["FreeCell", "Klondike"]


def test_the_code_page_still_follows_the_email_after_a_code_that_was_not_sent(site, visitor, email):
    page = visitor.page
    page.goto("/en/sign-in/")
    page.fill("[type=email]", email)
    page.keyboard.press("Enter")
    link, code = site.site.printed_letter(email)
    page.fill("#code", code)
    site.stop()
    page.keyboard.press("Enter")
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    site.start()
    from_the_email = page.context.new_page()
    from_the_email.goto(link)
    from_the_email.get_by_role("button", name="Sign in").click()
    expect(page.locator(".who")).to_have_text(email)
