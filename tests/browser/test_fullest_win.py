"""A win with all there is to say of it, on a site of its own, where others have won the hand."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LOW_SCREENS, is_whole
from tests.hands import HAND_2_MOVES, HAND_2_WIN, played
from tests.servers import running_site

pytestmark = pytest.mark.xdist_group("fullest_win")  # Or each worker starts the site.
OTHERS = """
from django.core.management import call_command
from tests.stats.people import a_guest, stored_win

for seconds in (100, 400, 4000):
    stored_win(a_guest(), seconds, moves=100)
call_command("recompute")
"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("site")) as site:
        site.manage("shell", "-c", OTHERS)
        yield site


def screens_that_scroll(page):
    def look(step):
        for width, height in LOW_SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            if not is_whole(page.get_by_role("dialog")):
                yield step, width

    page.locator(".earned").wait_for()
    scrolling = list(look("brief"))
    page.locator(".win .further > summary").press("Enter")
    expect(page.locator(".win .chart")).to_be_visible()
    expect(page.locator(".win .hand-figures")).to_be_visible()
    return [*scrolling, *look("details")]


def test_a_helped_win_does_not_scroll(table):
    play = replace(played(2, HAND_2_WIN[:-1]), helped=True)
    table.resume(play, "/uk/freecell/", seconds=300).play(HAND_2_WIN[-1:])
    assert screens_that_scroll(table.page) == []


def test_a_won_race_does_not_scroll(table, new_table):
    table.resume(played(2, HAND_2_WIN[:-1]), "/uk/freecell/", seconds=300).play(HAND_2_WIN[-1:])
    friend = new_table().open(table.page.locator(".win a[href*='/race/']").get_attribute("href"))
    friend.play(HAND_2_WIN[:1]).skip(HAND_2_MOVES[1:-1], seconds=60).play(HAND_2_WIN[-1:])
    expect(friend.page.locator(".race-result")).to_be_visible()
    assert screens_that_scroll(friend.page) == []
