import json

import pytest
from playwright.sync_api import expect

from games.engine.freecell import FreeCell
from games.engine.notation import write_columns
from games.engine.play import Play
from games.solver.advice import Adviser
from games.solver.search import Budget
from tests.hands import BEGUN, DEAD_END, HAND_2_WIN, played

SEARCH_MS = 60_000


def test_tapping_each_hint_wins_a_slow_hand(phone):
    phone.open("/uk/freecell/57148/")
    for number in range(200):
        if number == 3:  # tests/games/advice follows this hand's hints all the way.
            phone.skip(Adviser(phone.saved_play(), Budget()).verdict().line[:-3])
        if phone.root.get_attribute("data-status") == "won":
            break
        phone.control("hint").tap()
        phone.page.locator('[data-hint="from"]').tap()
        phone.settled()
    expect(phone.page.locator(".win")).to_contain_text("комп’ютера")
    expect(phone.page.locator(".win")).to_contain_text("не ввійде до загальної статистики")


def test_what_a_hint_costs_is_said_once_and_after_the_hint_itself(phone):
    game = phone.resume(BEGUN).page.locator("#game")
    expect(phone.press("hint").notice).not_to_be_empty()
    expect(game).not_to_contain_text("count against", use_inner_text=True)
    expect(phone.press("undo").notice).to_contain_text("your time will not count against others")
    expect(phone.press("hint").press("redo").notice).to_be_empty()


def test_rewind_and_the_indicator_which_says_its_cost_first(table):
    expect(table.resume(DEAD_END).in_menu("your time will not count")).to_be_visible()
    table.control("watch").press("Enter")
    expect(table.verdict).to_have_text("Can no longer be won", timeout=SEARCH_MS)
    table.press("hint").control("rewind").click(timeout=SEARCH_MS)
    expect(table.verdict).to_have_text("Can be won", timeout=SEARCH_MS)
    expect(table.page.locator("[data-reason]")).to_contain_text("1 move taken back. The ")
    assert table.press("redo").stat("moves") == 4
    expect(table.reload().verdict).to_have_attribute("data-shows", "lost")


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
    table.open().deal_rare("Very hard")
    table.resume(played(2, HAND_2_WIN[:-1])).play(HAND_2_WIN[-1:])
    table.page.locator(".win [value=random]").click()
    expect(table.page.locator('[data-live="difficulty"]')).to_have_text("Very hard")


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
    for _ in json.loads(page.locator("#film").text_content())["hints"]:
        page.keyboard.press("ArrowRight")
    assert [len(table.layout()[f"f{n}"]) for n in (1, 2, 3, 4)] == [13] * 4
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == page.inner_text("[data-solution]")
    assert table.stored() is None
    caption = page.inner_text("[data-caption]")
    page.reload()
    expect(page.locator("[data-caption]")).to_have_text(caption)


def test_an_answer_survives_back_and_typed_text_a_change_of_language(phone):
    page, board = phone.page, write_columns(FreeCell().deal(1))
    page.goto("/en/solver/")
    page.fill("#hand", "617")
    page.press("#hand", "Enter")
    page.get_by_role("link", name="Play hand #617").click()
    phone.settled().page.go_back()
    expect(page.locator("h1")).to_contain_text("Can be won in", timeout=SEARCH_MS)

    page.wait_for_load_state()
    page.fill("#board", board)
    phone.in_menu("Українська").click()
    expect(page.locator("html")).to_have_attribute("lang", "uk")
    expect(page.locator("#board")).to_have_value(board)
    page.locator("#question .choices button").click()
    expect(page.locator("#hand")).to_have_value("")
    assert phone.layout()["t1"][0] == "JD"


def test_a_board_that_could_be_either_way_up_is_turned_over_before_its_verdict(phone):
    page, deal = phone.page, write_columns(FreeCell().deal(1)).translate(str.maketrans("CS", "SC"))
    page.goto("/uk/solver/")
    page.fill("#board", "\n".join(" ".join(line.split()[::-1]) for line in deal.splitlines()))
    page.locator("#question .choices button").tap()
    expect(page.locator("h1")).to_have_text("Це ваша позиція?")
    expect(page.locator('[data-card="JD"]')).to_be_in_viewport()
    page.get_by_role("button", name="Перевернути").tap()
    expect(page.locator("h1")).to_have_attribute("data-verdict", "winnable", timeout=SEARCH_MS)
    assert phone.layout()["t1"][0] == "JD"
