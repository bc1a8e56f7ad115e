"""The hand of the day, on a site of its own, so that the day's players are these and no others."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.axe import SPRITE, violations
from tests.browser.driver import PHONE
from tests.hands import HAND_2_MOVES, HAND_2_WIN
from tests.servers import running_site

PAST = """
from datetime import timedelta
from django.conf import settings
from games.records.daily import today
from games.models import Day, Result
from stats.distributions import rebuild
from tests.stats.people import a_guest, stored_win

assert settings.TIME_ZONE.startswith("Etc/")
player = Result.objects.get().player
for back, hand in enumerate([2, 3, 4]):
    day = Day.objects.create(date=today() - timedelta(days=back), hand=hand)
    if back:
        stored_win(player, 100, hand, begun_on=day.date)
stored_win(player, 100, 2, begun_on=today() - timedelta(days=1))  # Before it was the day's.
for seconds in (1, 3000, 4000, 5000):
    stored_win(a_guest(), seconds, begun_on=today())
rebuild()
"""


@pytest.fixture
def site(tmp_path):
    """Its time zone is one where it is about noon, so the day cannot change under the test."""
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
    (tmp_path / "at_noon.py").write_text(
        f"from freecell_site.settings import *\nTIME_ZONE = {zone!r}\n"
    )
    with running_site(tmp_path, DJANGO_SETTINGS_MODULE="at_noon", PYTHONPATH=str(tmp_path)) as site:
        yield site


def test_a_win_extends_the_streak_and_is_compared_with_the_days_players(new_table, site):
    phone = new_table(**PHONE)
    phone.open("/uk/freecell/1/").tap("6S").other_hands().page.locator('[data-deal="5"]').click()
    expect(phone.banner("review")).to_be_visible()  # That made the player known.
    site.manage("shell", "-c", PAST)
    assert new_table().open("/en/daily/").hand == phone.open("/uk/daily/").hand == 2
    assert phone.stat("daily-streak") == 2
    marks = phone.page.locator(".occasion .check:visible, .game [data-solved]:visible")
    expect(marks).to_have_count(0)

    phone.play(HAND_2_WIN[:1]).skip(HAND_2_MOVES[1:-1], seconds=60)
    page = phone.play(HAND_2_WIN[-1:]).page
    expect(page.locator(".daily-win")).to_contain_text("3 дні поспіль.")
    expect(page.locator('.win [data-stat="daily-faster-than"]')).to_have_attribute(
        "data-value", "75"
    )
    expect(page.locator('[data-stat="daily-streak"]')).to_have_text("3")
    expect(page.locator("[aria-current=date]")).to_have_attribute("data-solved", "on-the-day")
    expect(marks).to_have_count(2)
    assert page.url.endswith("/uk/daily/")
    for height in (740, 720, 700, 640):  # Each cuts the dialog at another line.
        page.set_viewport_size({"width": 360, "height": height})
        expect(page.locator(".win .primary")).to_be_in_viewport(ratio=1)
        assert violations(page, seen=[SPRITE, ".board", "#guide"]) == []

    page.keyboard.press("Escape")
    expect(page.locator(".masthead")).not_to_have_attribute("aria-hidden", "true")
    assert violations(page) == []
    month = page.locator("#month").text_content()
    page.locator("#earlier-month").click()
    expect(page.locator("#month")).not_to_have_text(month)
