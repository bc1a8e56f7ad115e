"""Check marks, streaks and the calendar around a time with no connection."""

import pytest
from playwright.sync_api import expect

from tests.hands import HAND_2_WIN, as_intentions
from tests.offline.server import await_stored

PIN = """
from games.models import Day
from games.records.daily import today
Day.objects.create(date=today(), hand=2)
"""


@pytest.mark.usefixtures("own_server")
def test_a_win_is_counted_once_and_its_marks_stay(site, visitor):
    site.site.manage("shell", "-c", PIN)
    page = visitor.open("/en/daily/").page
    await_stored(visitor, page.locator(".occasion").get_attribute("data-url"))
    site.stop()
    today = page.locator("#calendar [aria-current=date]")
    visitor.reload().rush(as_intentions(HAND_2_WIN))
    for _ in range(2):
        expect(today).to_have_attribute("data-solved", "on-the-day")
        assert visitor.stat("daily-streak") == 1
        visitor.reload()
    visitor.open("/en/freecell/1/").tap("6S").press("new")
    expect(page.locator("[data-giving-up]")).to_have_text(
        "A new hand gives up your unfinished game."
    )
    page.goto("about:blank")
    site.start()
    with page.expect_response(lambda one: "/results/" in one.url and one.status == 204):
        visitor.open("/en/freecell/2/")
    expect(page.locator(".game [data-solved]")).to_be_visible()
