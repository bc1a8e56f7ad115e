import pytest
from playwright.sync_api import expect

from games.engine.play import Play
from tests.browser.driver import PHONE, first_load_bytes
from tests.hands import BEGUN, HAND_2_WIN, cards, played, position

SCREENS = [(320, 568), (360, 740), (640, 360), (820, 1180), (1440, 900)]
LONGEST = "2C 3C 4C 5C 6C 7C KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH"
UNREACHABLE = """() => [...document.querySelectorAll('[data-pile="t1"] [data-card]')]
    .filter(card => { const { x, y, width, height } = card.getBoundingClientRect();
        return height < 12 || document.elementFromPoint(x + width / 2, y + height / 2) !== card; })
    .map(card => card.dataset.card)"""


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_longest_column_and_every_control_fit_the_screen(new_table, width, height):
    table = new_table(**PHONE | {"viewport": {"width": width, "height": height}})
    assert len(cards(LONGEST)) == 19
    table.resume(Play("freecell", 1, position(LONGEST, rest_in="t8")), "/uk/freecell/")
    assert table.page.evaluate(UNREACHABLE) == []
    assert table.page.evaluate("document.documentElement.scrollWidth") == width
    for action in ("new", "restart", "undo", "redo", "hint", "pause"):
        box = table.control(action).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= width
        assert box["y"] + box["height"] <= height


def test_a_fresh_column_shows_30_px_of_each_card_on_a_phone(phone):
    assert phone.open().card("JD").bounding_box()["height"] >= 30


def test_reduced_motion_means_no_flights(new_table):
    table = new_table(reduced_motion="reduce").open()
    animations = table.record_animations()
    assert (table.tap("6S").stat("moves"), animations()) == (1, [])


@pytest.mark.parametrize("variant", ["freecell", "klondike", "spider-2", "daily"])
@pytest.mark.motion
def test_the_first_load_is_within_64_kb(phone, variant):
    assert 20_000 < first_load_bytes(phone, f"/uk/{variant}/") <= 64_000


@pytest.mark.motion
def test_a_races_first_load_is_within_64_kb(table, phone):
    table.resume(played(2, HAND_2_WIN[:-1]), "/uk/freecell/").play(HAND_2_WIN[-1:])
    race = table.page.locator(".win a[href*='/race/']").get_attribute("href")
    assert 20_000 < first_load_bytes(phone, race) <= 64_000


@pytest.mark.parametrize(("width", "height"), [(360, 740), (360, 640), (640, 360), (1440, 900)])
def test_a_tall_banner_does_not_cover_a_notice(new_table, width, height):
    table = new_table(viewport={"width": width, "height": height})
    table.resume(BEGUN).open("/uk/freecell/2/").press("hint")
    expect(table.notice).not_to_be_empty()
    expect(table.banner("other")).to_be_visible()
    notice, banner = table.notice.bounding_box(), table.banner("other").bounding_box()
    assert 0 <= notice["y"] <= banner["y"] - notice["height"]
