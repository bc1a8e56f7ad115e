import pytest
from playwright.sync_api import expect

from tests.browser.driver import layout_of
from tests.hands import ENDGAME, HAND_2_WIN, played, token_for


@pytest.mark.motion
def test_a_win_by_mouse(table):
    table.resume(played(2, HAND_2_WIN[:ENDGAME])).play(HAND_2_WIN[ENDGAME:])
    expect(table.page.locator(".celebration")).to_be_attached()
    expect(table.page.locator(".win")).to_contain_text("solved in 42 moves")
    assert table.stat("score") == 520 + 520 * 300 // (300 + table.stat("seconds"))

    table.page.get_by_role("button", name="New hand").click()
    assert table.settled().stat("moves") == 0
    expect(table.page.locator("dialog[open], .celebration")).to_have_count(0)


@pytest.mark.motion
def test_a_win_by_touch(phone):
    phone.resume(played(2, HAND_2_WIN[:ENDGAME]), "/uk/freecell/")
    taps = 0
    for code, target in HAND_2_WIN[ENDGAME:]:
        if phone.card(code).get_attribute("data-tap") == target and (taps := taps + 1) % 2:
            phone.card(code).tap()
        else:
            phone.swipe(code, target)
        phone.settled()
    assert taps > 10
    expect(phone.page.get_by_role("heading", name="Перемога!")).to_be_visible()


def test_a_win_without_javascript(new_table):
    table = new_table(java_script_enabled=False).open("/en/freecell/2/")

    def play(steps):
        for code, target in steps:
            table.card(code).click()
            table.pile(target).click()

    play(HAND_2_WIN[:3])
    table.page.get_by_role("button", name="Українська").click()
    table.page.wait_for_url("**/uk/**")
    assert table.layout() == layout_of(played(2, HAND_2_WIN[:3]))
    play(HAND_2_WIN[3:6])
    assert table.settled().layout() == layout_of(played(2, HAND_2_WIN[:6]))
    table.page.locator("[name=token]").evaluate_all(
        "(fields, token) => fields.forEach((field) => field.value = token)",
        token_for(played(2, HAND_2_WIN[:-2]), seconds=60),
    )
    play(HAND_2_WIN[-2:])  # A card is named by its face, wherever the old page had it.
    expect(table.page.get_by_role("heading", name="Перемога!")).to_be_visible()
    assert table.stat("xp-earned") == table.stat("score")


@pytest.mark.motion
def test_a_shown_win_is_not_resumed(table):
    table.resume(played(2, HAND_2_WIN[:-1])).play(HAND_2_WIN[-1:])
    expect(table.page.locator(".win")).to_be_visible()
    table.page.locator(".win").get_by_role("button", name="Close").click()
    expect(table.page.locator(".win")).to_be_hidden()
    assert table.reload().stat("moves") == 0


@pytest.mark.motion
def test_a_win_cut_short_is_shown_on_the_next_visit(table):
    table.resume(played(2, HAND_2_WIN[:-1])).page.route("**/freecell/", lambda route: None)
    table.drag(*HAND_2_WIN[-1]).page.goto("/healthz")
    table.page.unroute("**/freecell/")
    table.open("/en/freecell/")
    expect(table.page.locator(".win")).to_be_visible()
