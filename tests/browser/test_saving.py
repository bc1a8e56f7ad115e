import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import layout_of
from tests.hands import HAND_2_WIN, played

MIDWAY = played(2, HAND_2_WIN[:9])
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange")); }"""


def test_an_untouched_random_hand_is_kept_too(table):
    assert table.open("/en/freecell/").hand == table.reload().hand


def test_switching_language_keeps_hand_moves_and_time(table):
    table.resume(MIDWAY, "/uk/freecell/", seconds=75)
    for language in ("English", "Українська"):
        table.in_menu(language).click()
        table.page.wait_for_load_state()
        assert (table.settled().layout(), table.stat("moves")) == (layout_of(MIDWAY), 9)
        assert 75 <= table.stat("seconds") < 300


def test_the_wrong_hand_never_shows_while_a_save_loads(table):
    held = []
    table.resume(MIDWAY).page.route("**/main.*.js", lambda route: held.append(route))
    table.page.reload(wait_until="commit")
    expect(table.card("AS")).to_be_attached()
    expect(table.card("AS")).to_be_hidden()
    table.page.route("**/freecell/", lambda route: None)
    held[0].continue_()
    expect(table.card("AS")).to_be_visible()
    assert table.layout() == layout_of(MIDWAY)


def test_time_away_is_not_counted(table):
    table.stop_time()
    table.open().page.clock.run_for(5000)
    assert table.stat("seconds") == 0
    table.drag("6S", "c1").settled().page.clock.run_for(30_000)
    table.page.evaluate(SET_HIDDEN, True)
    table.page.clock.fast_forward(600_000)
    table.page.evaluate(SET_HIDDEN, False)
    table.page.clock.run_for(10_400)
    assert table.stat("seconds") == table.reload().stat("seconds") == 40


def test_pause_hides_the_cards_and_stops_the_clock_across_a_reload(table):
    table.stop_time()
    table.resume(MIDWAY, seconds=7).press("pause").page.clock.run_for(60_000)
    expect(table.reload().card("KS")).to_be_hidden()
    table.press("resume").page.clock.run_for(2400)
    expect(table.card("KS")).to_be_visible()
    assert table.stat("seconds") == 9


def test_another_hand_leaves_the_save_alone_until_a_move_is_made(table):
    table.resume(MIDWAY).open("/en/freecell/1/").tap("JD")
    assert json.loads(table.stored())["hand"] == 2
    table.reload().page.get_by_role("link", name="Back to hand #2").click()
    expect(table.root).to_have_attribute("data-hand", "2")
    assert table.open("/en/freecell/1/").tap("6S").open("/en/freecell/").hand == 1


def test_a_second_tab_follows_the_first(new_table, table):
    table.open().tap("6S")
    second = new_table(beside=table).open("/en/freecell/").tap("9C")
    expect(table.pile("c2").locator("[data-card]")).to_have_count(1)
    table.settled().tap("2H")
    expect(second.page.locator('[data-stat="moves"]')).to_have_text("3")


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save[:40],
        lambda save: save.replace("freecell.2.", "freecell.3."),
        lambda save: save.replace("freecell.2.", "x" * 200_000),
    ],
    ids=["truncated", "forged", "oversized"],
)
def test_a_damaged_save_gives_a_message_and_a_playable_table(table, damage):
    """One that the page cannot read, and two that the site cannot. tests/js has the other kinds."""
    damaged = damage(table.resume(MIDWAY).stored())
    table.put_save(damaged)
    table.open("/en/freecell/2/")
    expect(table.page.locator(".notice:not(:empty), [data-banner]:visible")).to_be_visible()
    assert table.stored() == damaged
    assert table.tap("5S").reload().stat("moves") == 1


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('off'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
    ids=["disabled", "full"],
)
def test_without_storage_the_player_is_told_and_plays_on(table, sabotage):
    table.page.add_init_script(sabotage)
    expect(table.open("/en/freecell/").banner("unsaved")).to_be_visible()
    assert table.tap(table.layout()["t1"][-1]).stat("moves") == 1
