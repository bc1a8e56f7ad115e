import pytest
from playwright.sync_api import expect


def choose(table, group, option):
    table.control("settings").click()
    table.page.get_by_role("group", name=group).get_by_label(option, exact=True).check()
    table.page.keyboard.press("Escape")
    return table


def test_a_look_is_kept_and_is_there_before_the_body_is(table):
    choose(table.open(), "Table", "Dark")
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
    choose(table, "by themselves", "Off").press("redo")
    assert table.layout()["f2"] == ["AD"]
    table.press("new").page.get_by_role("button", name="This hand again").click()
    table.settled().drag("6H", "t3").settled()
    choose(table, "by themselves", "On").reload().drag("6H", "c1").settled()
    assert table.layout()["f2"] == []


def test_two_taps_make_any_move_without_dragging(phone):
    choose(phone.open(), "A tap on a card", "Picks it up").card("6S").tap()
    expect(phone.card("6S")).to_have_attribute("aria-pressed", "true")
    phone.page.get_by_role("button", name="Free cell 3: empty").tap()
    expect(phone.pile("c3").locator("[data-card]")).to_have_attribute("data-card", "6S")


def test_single_keys_can_be_switched_off(table):
    choose(table.open(), "Single-key shortcuts", "Off").page.keyboard.type("1a")
    assert table.settled().stat("moves") == 0


@pytest.mark.motion
def test_the_speed_sets_how_long_a_card_flies(table):
    animations, flights = table.open().record_animations(), []
    for speed, card in [("Slow", "6S"), ("Fast", "9C"), ("No animation", "2H")]:
        before = len(animations())
        choose(table, "Animation", speed).tap(card)
        made = (timing for _, frames, timing in animations()[before:] if "transform" in frames)
        flights.append(max((timing["duration"] for timing in made), default=0))
    assert flights[0] > flights[1] > flights[2] == 0


@pytest.mark.motion
def test_the_sounds_are_fetched_only_when_they_are_asked_for(table):
    fetched = []
    table.page.on("request", lambda request: fetched.append(request.url))
    table.open().tap("6S")
    assert not [url for url in fetched if "sounds" in url]
    with table.page.expect_request("**/sounds*.js"):
        choose(table, "Sounds", "On")


def test_settings_open_with_no_connection_under_one_quiet_mark(table):
    with table.page.expect_response("**/dialogs.*.css"):
        table.open().tap("6S")
    table.page.context.set_offline(True)
    expect(table.press("settings").page.get_by_role("dialog", name="Settings")).to_be_visible()
    expect(table.page.locator("[data-banner]:visible")).to_have_text(["No connection"])


def test_settings_say_so_when_they_cannot_be_fetched_and_open_later(table):
    table.page.route("**/dialogs/", lambda route: route.abort())
    table.open().control("settings").click()
    expect(table.banner("unloaded")).to_be_visible()
    table.page.unroute("**/dialogs/")
    table.page.wait_for_timeout(500)  # Any sooner would be a double click.
    table.control("settings").click()
    expect(table.page.get_by_role("dialog", name="Settings")).to_be_visible()


def test_the_first_visit_line_is_shown_until_it_is_dismissed(phone):
    phone.open().banner("welcome").get_by_role("button").tap()
    expect(phone.banner("welcome")).to_be_hidden()
    expect(phone.open("/en/klondike/1/").banner("welcome")).to_be_hidden()
