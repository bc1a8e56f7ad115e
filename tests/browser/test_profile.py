from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.hands import HAND_2_WIN, played

LONG_RECORD = """
from datetime import UTC, datetime
from accounts.models import Player
from stats.tallies import refresh_tally
from tests.stats.people import stored_win

player = Player.objects.get(pk={number})
player.results.update(finished_at=datetime(2026, 1, 1, 2, 30, tzinfo=UTC))
for hand, variant in enumerate(["freecell", "klondike-turn-3"] * 2, 99_001):
    stored_win(player, 4000, hand, variant=variant, won=hand % 4 > 0, is_first=hand % 4 > 0)
    refresh_tally(player, variant)
player.tallies.update(xp=19_444_444, wins=24_000, played=25_000, solved=24_000)
"""
BROKEN_NUMBERS = """() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const broken = [], range = new Range(), number = /\\d[\\d\\xa0:]*/g;
    while (texts.nextNode()) for (const found of texts.currentNode.data.matchAll(number)) {
        range.setStart(texts.currentNode, found.index);
        range.setEnd(texts.currentNode, found.index + found[0].length);
        if (range.getClientRects().length > 1) broken.push(found[0]);
    }
    return broken;
}"""


def test_a_full_profile_on_a_narrow_phone_in_toronto(new_table, site):
    table = new_table(viewport={"width": 320, "height": 568}, timezone_id="America/Toronto")
    page = table.resume(played(2, HAND_2_WIN[:-1])).play(HAND_2_WIN[-1:]).page
    page.locator(".earned").wait_for()
    page.goto("/uk/profile/")
    number = page.locator("[data-guest-number]").text_content()
    site.manage("shell", "-c", LONG_RECORD.format(number=number))
    page.evaluate("localStorage['solitaire.prefers.size'] = 'largest'")
    page.goto("/uk/profile/?solved=1&history=1")
    expect(page.locator(".history time").last).to_have_text("31 грудня 2025, 21:30")
    expect(page.locator("[data-site-zone]")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(BROKEN_NUMBERS) == []
    assert violations(page, ["dark", "contrast"]) == []
