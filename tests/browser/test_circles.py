"""A family's day, on a site of its own whose hand of the day is hand 2."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.driver import LOW_SCREENS, PHONE, is_whole
from tests.hands import HAND_2_MOVES, HAND_2_WIN
from tests.servers import running_site

PIN = """
from games.models import Day
from games.records.daily import today

Day.objects.create(date=today(), hand=2)
"""
LONG_NAME = "Щ" * 24


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("site")) as site:
        site.manage("shell", "-c", PIN)
        yield site


def all_but_win(table, seconds):
    return table.settled().play(HAND_2_WIN[:1]).skip(HAND_2_MOVES[1:-1], seconds)


def test_a_circle_a_race_and_a_win_with_no_connection(new_table):
    ann = new_table(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    bob = new_table(**PHONE)
    ann.page.goto("/uk/circles/")
    ann.page.fill("[name=name]", LONG_NAME)
    ann.page.press("[name=name]", "Enter")
    ann.page.click("[data-invite] summary")
    expect(ann.page.locator("[data-invite]")).to_contain_text("скопійовано")
    circle = ann.page.url
    bob.page.goto(ann.page.evaluate("navigator.clipboard.readText()"))
    bob.page.fill("[name=name]", "Богдан")
    bob.page.press("[name=name]", "Enter")
    bob.page.click("#day a.button")
    all_but_win(bob, 100).page.context.set_offline(True)
    bob.play(HAND_2_WIN[-1:]).page.locator("[data-waiting=kept]").wait_for()
    bob.page.goto("about:blank")

    ann.page.click("#day a.button")
    all_but_win(ann, 300).play(HAND_2_WIN[-1:])
    expect(ann.page.locator("[data-place]")).to_have_attribute("data-place", "1")
    race = ann.page.get_attribute(".win a[href*='/race/']", "href")
    bob.page.context.set_offline(False)
    bob.page.goto(circle)
    expect(bob.page.locator("[data-member][data-seconds]").first).to_contain_text("Богдан")
    bob.page.set_viewport_size({"width": 320, "height": 568})
    assert bob.page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(bob.page, ["dark"]) == []

    all_but_win(bob.open(race), 50).play(HAND_2_WIN[-1:]).page.locator(".earned").wait_for()
    for table in (ann, bob):
        for width, height in LOW_SCREENS:
            table.page.set_viewport_size({"width": width, "height": height})
            assert is_whole(table.page.get_by_role("dialog")), width
    ann.page.set_viewport_size({"width": 360, "height": 640})
    ann.page.goto("/uk/profile/")
    expect(ann.page.locator("[data-race-entry]")).to_be_visible()
    expect(ann.page.locator("[data-circle]")).to_be_in_viewport(ratio=1)


def test_a_double_tap_opens_a_fold_and_an_old_tab_shows_today(new_table):
    page = new_table(**PHONE).page
    page.goto("/en/circles/")
    page.fill("[name=name]", "Ann")
    page.press("[name=name]", "Enter")
    page.dblclick("#past summary")
    expect(page.locator("#past")).to_have_attribute("open", "")
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"
    with page.expect_navigation():
        page.evaluate(f"const later = Date.now() + 864e5; Date.now = () => later; {come_back}")
