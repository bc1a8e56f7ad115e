import pytest
from playwright.sync_api import expect

from games.engine.input import perform, read_intention
from tests.browser.driver import layout_of
from tests.browser.kinds_of_move import first_of_each_kind
from tests.hands import ENDGAME, HAND_2_MOVES, HAND_2_WIN, played, token_for

LATE = played(2, HAND_2_WIN[:ENDGAME])


def test_a_win_by_mouse(table):
    for play, move in first_of_each_kind(table.resume(LATE), LATE, HAND_2_MOVES[ENDGAME:]):
        if play.move(move).is_won:
            table.page.emulate_media(reduced_motion="no-preference")
        assert table.drag(*HAND_2_WIN[play.cursor]).settled().stat("moves") == play.cursor + 1
    expect(table.page.locator(".celebration")).to_be_attached()
    table.page.wait_for_function("() => document.querySelectorAll('.leaping').length > 2")
    table.page.mouse.click(5, 300)  # It skips the wait for the result.
    expect(table.page.locator(".win [data-fill=moves]")).to_have_text("42", use_inner_text=True)
    assert table.stat("score") == 520 + 520 * 300 // (300 + table.stat("seconds"))

    table.page.get_by_role("button", name="New hand").click()
    assert table.settled().stat("moves") == 0
    expect(table.page.locator("dialog[open], .celebration, .leaping, .gone")).to_have_count(0)


@pytest.mark.motion
def test_a_win_by_touch(phone):
    phone.resume(LATE, "/uk/freecell/")
    taps, play = 0, LATE
    for code, target in HAND_2_WIN[ENDGAME:]:
        tapped = perform(play, read_intention(f"tap {code}", play)).play
        play = played(2, [(code, target)], play)
        if (code, target) == HAND_2_WIN[-1]:  # The mouse's win has the long finish.
            phone.page.emulate_media(reduced_motion="reduce")
        if tapped.log == play.log and (taps := taps + 1) % 2:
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

    play(HAND_2_WIN[:1])
    table.in_menu("Українська").click()
    table.page.wait_for_url("**/uk/**")
    assert table.layout() == layout_of(played(2, HAND_2_WIN[:1]))
    play(HAND_2_WIN[1:2])
    assert table.settled().layout() == layout_of(played(2, HAND_2_WIN[:2]))
    table.page.locator("[name=token]").evaluate_all(
        "(fields, token) => fields.forEach((field) => field.value = token)",
        token_for(played(2, HAND_2_WIN[:-2]), seconds=60),
    )
    play(HAND_2_WIN[-2:])  # A card is named by its face, wherever the old page had it.
    expect(table.page.get_by_role("heading", name="Перемога!")).to_be_visible()
    assert table.stat("xp-earned") == table.stat("score")
