import pytest
from playwright.sync_api import expect

from games.engine.variants import VARIANTS
from tests.browser.axe import SPRITE, violations
from tests.browser.driver import DESKTOP, PHONE
from tests.hands import DEAD_END, HAND_2_WIN, part_of_a_win, played

PLAIN_PAGES = [
    *("daily/", "daily/2999-01-01/", "race/0/", "freecell/0/", "freecell/hands/", "nowhere/"),
    *("solver/", "solver/?hand=617", "solver/?hand=x", "sign-in/", "profile/", "privacy/"),
    "circles/",
    *("offline/", "refused/too-large/", "refused/too-many/", "refused/down/"),
]
WIDE_PAGES = ["daily/", "freecell/hands/", "nowhere/", "solver/?hand=617", "sign-in/", "profile/"]
"""One of each layout, for the second language and screen."""
AROUND_A_TABLE = [SPRITE, "#guide", "body > footer"]
BEHIND_A_DIALOG = [*AROUND_A_TABLE, ".board", ".masthead"]
WAYS = ("language", "device", "themes")
each_way = pytest.mark.parametrize(WAYS, [("uk", PHONE, []), ("en", DESKTOP, [])], ids=["uk", "en"])
one_way = pytest.mark.parametrize(WAYS, [("uk", PHONE, [])], ids=["uk"])
EVERY_THEME = ("uk", PHONE, ["light", "dark", "contrast"])


@pytest.fixture
def table(new_table, device):
    return new_table(**device)


@pytest.fixture
def check(table, themes):
    found = []
    yield lambda seen=(SPRITE,): found.extend(violations(table.page, themes, seen))
    assert not found, "\n".join(map(str, found))


@each_way
def test_every_table(table, check, language):
    """A game's variants take turns, so each game is seen in both ways."""
    for variant in list(VARIANTS)[language == "en" :: 2]:
        table.resume(part_of_a_win(variant, 0.4), f"/{language}/{variant}/")
        check()


@each_way
def test_the_plain_pages(table, check, language):
    for address in PLAIN_PAGES if language == "uk" else WIDE_PAGES:
        table.page.goto(f"/{language}/{address}")
        check()


@pytest.mark.parametrize(WAYS, [EVERY_THEME, ("en", DESKTOP, [])], ids=["uk", "en"])
def test_the_dialogs_and_messages(table, check, language):
    table.open(f"/{language}/freecell/1/")
    check(seen=[])
    for opener in ("new", "settings", "keys", "find"):
        open_dialog(table, opener)
        expect(table.page.get_by_role("dialog")).to_be_visible()
        check(BEHIND_A_DIALOG)
        for step in table.page.locator("dialog[open] .further > summary").all()[:2]:
            step.press("Enter")
            check(BEHIND_A_DIALOG)
            step.press("Enter")
        table.page.keyboard.press("Escape")
    table.resume(DEAD_END, f"/{language}/freecell/")
    for opener in (".games summary", ".site-menu summary"):
        table.page.press(opener, "Enter")
        check([*AROUND_A_TABLE, ".board"])
        table.page.keyboard.press("Escape")
    for action in ("hint", "pause"):
        table.control(action).press("Enter")
        table.settled()
        check(AROUND_A_TABLE)


def open_dialog(table, opener):
    if opener == "settings":
        table.control("menu").press("Enter")
    table.control(opener).first.press("Enter")


def win(table, language):
    table.resume(played(2, HAND_2_WIN[:-1]), f"/{language}/freecell/")
    table.play(HAND_2_WIN[-1:]).page.locator(".earned").wait_for()
    return table.page


@pytest.mark.parametrize(WAYS, [("en", DESKTOP, [])], ids=["en"])
def test_a_win(table, check, language):
    win(table, language)
    check(BEHIND_A_DIALOG)


@pytest.mark.parametrize(WAYS, [EVERY_THEME], ids=["uk"])
def test_all_that_follows_a_win(table, check, language):
    page = win(table, language)
    check(BEHIND_A_DIALOG)
    page.locator(".share summary").click()
    check(BEHIND_A_DIALOG)
    table.further(".win")
    check(BEHIND_A_DIALOG)
    race, replay, review = (
        page.locator(f".win a[href*='/{part}/']").get_attribute("href")
        for part in ("race", "replay", "reviews")
    )
    page.goto(review)
    page.locator("#verdict:not([data-working])").wait_for()
    check()
    for address in (replay, f"/{language}/profile/"):
        page.goto(address)
        check()
    for address in (f"/{language}/daily/", race):
        page.goto(address)
        check([SPRITE, ".board", "body > footer"])
    table.resume(played(2, HAND_2_WIN[:-1]), race).play(HAND_2_WIN[-1:])
    page.locator("[data-race-result]").wait_for()
    check(BEHIND_A_DIALOG)


@one_way
def test_all_that_follows_a_loss(table, check, language):
    page = table.resume(DEAD_END, f"/{language}/freecell/").page
    table.deal_random()
    page.route(
        "**/reviews/**",
        lambda route: route.fallback() if route.request.is_navigation_request() else route.abort(),
    )
    table.banner("review").get_by_role("link").click()
    page.locator("#verdict").wait_for()
    check()
    page.unroute("**/reviews/**")
    page.locator("#verdict:not([data-working])").wait_for()
    check()
    page.locator("#verdict a[href*=carry-on]").click()
    table.settled()
    check(AROUND_A_TABLE)


@one_way
def test_signing_in(table, check, language, site):
    page, address = table.page, f"axe-{language}@example.com"
    page.goto(f"/{language}/sign-in/")
    page.locator("[type=email]").fill(address)
    page.keyboard.press("Enter")
    link, _ = site.printed_letter(address)
    page.wait_for_url("**/code/**")
    check()
    page.goto(link)
    check()
    page.locator("main button").click()
    page.locator("#account summary").click()
    page.locator(".danger").click()
    check()


@pytest.mark.parametrize("device", [DESKTOP])
def test_a_scan_finds_faults_in_each_theme_and_leaves_out_only_what_was_seen(table):
    def faults(seen):
        return {(theme, rule) for _, theme, rule, *_ in violations(table.page, ["dark"], seen)}

    table.page.goto("/en/offline/")
    table.page.evaluate(
        """() => { const box = document.querySelector("main");
            box.insertAdjacentHTML("beforeend", "<div id=bad><button></button><p>Faint</p></div>");
            Object.assign(bad.lastChild.style, { color: "#777", background: "#888" }) }"""
    )
    assert faults(["#bad"]) == set()
    assert faults([]) >= {("", "button-name"), ("", "color-contrast"), ("dark", "color-contrast")}


@pytest.mark.parametrize("device", [DESKTOP])
def test_at_double_zoom_nothing_is_cut_off(table):
    def screens():
        for width, height in [(720, 450), (640, 360), (320, 568)]:
            table.page.set_viewport_size({"width": width, "height": height})
            yield width

    def overflow():
        return table.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
                .map((box) => box.scrollWidth - box.clientWidth)"""
        )

    for address in PLAIN_PAGES:
        table.page.goto(f"/uk/{address}")
        for width in screens():
            assert overflow() == [0], (address, width)
    table.open("/uk/daily/")
    for width in screens():
        for action in ("new", "undo", "hint", "pause"):
            expect(table.control(action)).to_be_in_viewport(ratio=1)
        for opener in ("new", "settings", "keys", "find"):
            open_dialog(table, opener)
            expect(table.page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
            assert overflow() == [0, 0], (opener, width)
            table.page.keyboard.press("Escape")


@pytest.mark.parametrize("device", [{"viewport": {"width": 180, "height": 370}}])
def test_a_phone_at_double_zoom_keeps_every_control(table):
    table.open("/uk/daily/")
    for action in ("new", "undo", "redo", "hint", "pause", "menu", "watch", "settings"):
        if action == "watch":
            table.control("menu").press("Enter")
        control = table.control(action)
        control.scroll_into_view_if_needed()
        expect(control).to_be_in_viewport(ratio=0.99)
        assert control.evaluate("one => one.scrollWidth <= one.clientWidth"), action


@pytest.mark.parametrize("device", [{"viewport": {"width": 180, "height": 370}}])
def test_a_phone_at_double_zoom_breaks_no_figure_of_a_win(table):
    table.resume(played(2, HAND_2_WIN[:-1]), "/uk/freecell/", seconds=300).play(HAND_2_WIN[-1:])
    expect(table.page.locator(".win")).to_be_visible()
    lines = """(all) => all.map((one) => {
        const text = new Range();
        text.selectNodeContents(one);
        return text.getClientRects().length })"""
    assert table.page.locator(".win h2, .win dd:not(.help)").evaluate_all(lines) == [1] * 4
