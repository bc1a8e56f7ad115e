import json

import pytest
from playwright.sync_api import expect

from games.engine.freecell import FreeCell
from games.engine.notation import write_columns
from games.engine.packing import unpack_moves
from games.engine.play import Play
from tests.hands import BEGUN, DEAD_END, played

SEARCH_MS = 60_000


def test_tapping_each_hint_wins_a_slow_hand(phone):
    phone.open("/uk/freecell/57148/")
    expect(phone.page.locator("#unranked")).to_be_in_viewport()
    for number in range(200):
        if number == 3:  # tests/games/advice follows this hand's hints all the way.
            phone.press("hint").skip(list(unpack_moves(phone.saved_play().plan))[3:-3])
        if phone.root.get_attribute("data-status") == "won":
            break
        phone.control("hint").tap()
        phone.page.locator('[data-hint="from"]').tap()
        phone.settled()
    expect(phone.page.locator(".win")).to_contain_text("комп’ютера")
    expect(phone.page.locator(".win")).to_contain_text("не ввійде до загальної статистики")


def test_the_line_on_ranking_gives_way_to_a_notice_and_returns_as_that_fades(phone):
    phone.resume(BEGUN).drag("9C", "t1").settled()
    expect(phone.notice).not_to_be_empty()
    opacities = """(line) => [0, 9000].map((time) => {
        line.getAnimations()[0].currentTime = time;
        return getComputedStyle(line).opacity })"""
    assert phone.page.locator("#unranked").evaluate(opacities) == ["0", "1"]


def test_rewind_and_the_indicator(table):
    table.resume(DEAD_END).press("watch")
    expect(table.control("watch")).to_have_attribute("data-shows", "lost", timeout=SEARCH_MS)
    table.press("hint").control("rewind").click(timeout=SEARCH_MS)
    expect(table.control("watch")).to_have_attribute("data-shows", "winnable", timeout=SEARCH_MS)
    assert table.press("redo").stat("moves") == 4
    expect(table.reload().control("watch")).to_have_attribute("data-shows", "lost")


def test_a_verdict_that_never_comes_does_not_delay_a_move(table):
    table.open().page.route("**/verdict/", lambda route: None)
    assert table.press("watch").tap("6S").tap("9C").stat("moves") == 2


@pytest.mark.database
def test_a_long_search_shows_progress_while_play_goes_on(table):
    # This deal under another number, so that the catalogue cannot answer for it. With two cells
    # taken the proof is too long for a request on any machine, and short enough for the queue.
    hard = Play("freecell", 1, played(11982, [("3S", "c1"), ("QD", "c2")]).position)
    table.page.route("**/searches/**", lambda route: route.abort())
    table.resume(hard).press("hint")
    expect(table.page.locator(".thinking progress")).to_be_visible()
    table.tap(table.layout()["t1"][-1])
    expect(table.page.locator(".thinking")).to_have_count(0)
    table.page.unroute("**/searches/**")
    table.resume(hard).press("hint")
    expect(table.page.locator(".dead-end")).to_contain_text("cannot be won", timeout=SEARCH_MS)


def test_new_hand_keeps_the_chosen_difficulty(table):
    table.open().press("new").page.get_by_role("button", name="Very hard").click()
    table.settled().resume(DEAD_END).page.get_by_role("button", name="New hand").click()
    expect(table.page.locator('[data-live="difficulty"] span')).to_have_text(
        "Difficulty: very hard"
    )


def test_a_pasted_position_is_solved_stepped_through_and_copied(new_table):
    table = new_table(permissions=["clipboard-read", "clipboard-write"])
    page = table.page
    page.goto("/en/solver/")
    page.fill("#board", write_columns(FreeCell().deal(57148)))
    page.get_by_role("button", name="Solve or check").click()
    expect(page.locator("h1")).to_contain_text("Can be won in", timeout=SEARCH_MS)
    page.wait_for_load_state()

    start = table.layout()
    assert table.press("redo").layout() != start
    assert table.press("undo").layout() == start
    for _ in json.loads(page.locator("#film").text_content())["moves"]:
        page.keyboard.press("ArrowRight")
    assert [len(table.layout()[f"f{n}"]) for n in (1, 2, 3, 4)] == [13] * 4
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == page.inner_text("[data-solution]")
    assert table.stored() is None
