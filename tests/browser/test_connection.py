import json

import pytest
from playwright.sync_api import expect

from games.engine.input import perform, read_intention
from tests.browser.driver import layout_of
from tests.browser.variants import ONE_OF_EACH_GAME
from tests.hands import HAND_2_WIN, a_win, as_intentions, intention_for, part_of_a_win, played
from tests.servers import wait_for

OPENING = [("2H", "c1"), ("8D", "t2"), ("8C", "c2")]
SHOWN_AT_ONCE = """(intentions) => intentions.map((value) => {
    const button = Object.assign(document.createElement("button"), { name: "do", value });
    game.append(button);
    button.click();
    button.remove();
    const all = (root, selector) => [...root.querySelectorAll(selector)];
    const piles = all(game, "[data-pile]").map((pile) =>
        [pile.dataset.pile, all(pile, "[data-card]").map((card) => card.dataset.card)]);
    const stat = (name) => Number(all(game, `[data-stat=${name}]`)[0].dataset.value);
    const { status } = all(game, "[data-table]")[0].dataset;
    return [Object.fromEntries(piles), status, stat("moves"), stat("score")];
})"""


@pytest.mark.motion
def test_fast_play_on_a_slow_link_keeps_its_order(table):
    table.open().slow_down(800)
    for step in OPENING:
        table.drag(*step)
    assert table.settled().layout() == layout_of(played(1, OPENING))


@pytest.mark.motion
def test_uneven_presses_are_all_counted(table):
    table.resume(played(2, HAND_2_WIN[:30])).slow_down(350)
    for gap_ms in [0, 30, 120, 340, 360, 0, 360, 30, 340, 0]:
        table.page.mouse.click(*table.centre(table.control("undo")))
        table.page.wait_for_timeout(gap_ms)
    assert table.settled().stat("moves") == 20


@pytest.mark.motion
def test_a_card_moves_before_the_server_answers(table):
    table.open().page.route("**/freecell/**", lambda route: None)
    table.card("6S").click()
    assert table.layout()["c1"] == ["6S"]
    expect(table.root).to_have_attribute("aria-busy", "true")


@pytest.mark.motion
def test_an_answer_that_arrives_during_a_drag_does_not_break_it(table):
    with table.open().answers_held():
        token = json.loads(table.drag("6S", "c1").stored())["token"]
        table.page.mouse.move(*table.centre(table.card("9C")))
        table.page.mouse.down()
    wait_for(lambda: json.loads(table.stored())["token"] != token, "the answer")
    table.page.mouse.move(*table.centre(table.pile("c4")), steps=2)
    table.page.mouse.up()
    assert table.settled().layout() == layout_of(played(1, [("6S", "c1"), ("9C", "c4")]))


def test_a_dropped_connection_is_announced_and_loses_nothing(table):
    table.open().page.context.set_offline(True)
    for step in OPENING:
        table.drag(*step)
    expect(table.banner("offline")).to_be_visible()
    table.page.context.set_offline(False)
    expect(table.banner("offline")).to_be_hidden()
    assert layout_of(table.settled().saved_play()) == layout_of(played(1, OPENING))


def test_with_no_connection_a_hand_is_dealt_at_once_and_only_then(table):
    table.open().tap("6S").page.context.set_offline(True)
    assert table.deal_number(5).layout() == layout_of(played(5, []))
    table.tap("6H").page.context.set_offline(False)
    expect(table.root).not_to_have_attribute("data-unsent", "")
    assert (table.hand, table.saved_play().cursor) == (5, 1)


@pytest.mark.parametrize("variant", ONE_OF_EACH_GAME)
@pytest.mark.motion
def test_each_unconfirmed_input_shows_its_whole_result_before_the_next_frame(table, variant):
    play = part_of_a_win(variant, 0.3)
    table.resume(play).page.route(f"**/{variant}/", lambda route: None)
    line, steps = a_win(variant)[1][play.cursor :], []
    for move in [*line[:12], "undo", "undo", "redo", "restart", "redo"]:
        text = move if isinstance(move, str) else intention_for(play, move)
        play = perform(play, read_intention(text, play)).play
        steps.append((text, [layout_of(play), play.status, play.cursor, play.score.total]))
    assert table.page.evaluate(SHOWN_AT_ONCE, [text for text, _ in steps]) == [
        shown for _, shown in steps
    ]
    expect(table.root).to_have_attribute("data-unsent", "")
    assert table.page.locator('[data-card="down"]:has([marker-start])').count() == 0


@pytest.mark.motion
def test_a_refusal_a_dead_end_and_speech_need_no_server(table):
    table.open("/uk/freecell/1/").page.context.set_offline(True)
    assert "старш" in table.drag("6S", "t2").notice.inner_text()
    table.rush(["move 6S c1", "move 9C c2", "move 2H c3", "move 6H c4"])
    assert table.page.locator(".dead-end").is_visible()
    assert table.stat("cards-per-move") == 1
    assert table.page.locator("#speech").inner_text().endswith("Вільна комірка 4.")


@pytest.mark.motion
def test_where_the_rules_differ_the_engine_wins(table, site):
    def lax(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("<=2||", "<=9||"))

    table.page.route("**/kinds/freecell.*.js", lax)
    table.open("/en/freecell/2/").rush(as_intentions(HAND_2_WIN[:3]))
    expect(table.notice).to_contain_text("have gone back")
    assert table.layout() == layout_of(table.saved_play())
    assert "rules differ: freecell, hand 2, move" in site.log.read_text()


def test_a_hotspots_page_is_no_answer(table):
    portal = "<title>Wi-Fi</title><h1>Sign in to the Wi-Fi</h1>"
    table.open().page.route("**/freecell/", lambda route: route.fulfill(body=portal))
    expect(table.tap("6S").banner("offline")).to_be_visible()
    assert "Wi-Fi" not in table.page.content()


def test_a_page_that_the_browser_has_translated_still_stores_its_win(table):
    table.resume(played(2, HAND_2_WIN[:-1])).page.evaluate("document.documentElement.lang = 'ru'")
    table.play(HAND_2_WIN[-1:])
    expect(table.page.locator('[data-stat="xp-earned"]')).to_be_visible()


def test_a_result_catches_up_and_can_be_reopened(table):
    page = table.resume(played(2, HAND_2_WIN[:-1])).page
    page.route("**/results/", lambda route: route.fulfill(status=503))
    expect(table.play(HAND_2_WIN[-1:]).page.get_by_text("kept on this device")).to_be_visible()
    page.keyboard.press("Escape")
    expect(table.reload().page.locator(".win")).to_be_visible()
    page.keyboard.press("Escape")
    page.route("**/wins/**", lambda route: route.abort(), times=1)
    page.unroute("**/results/")
    table.control("result").click()
    expect(page.locator('[data-stat="xp-earned"]')).to_be_visible()


def test_the_daily_page_offers_the_next_hand_after_midnight(table):
    table.page.clock.install()
    today = table.open("/en/daily/").page.locator(".occasion").get_by_role("link", name="Today")
    expect(today).to_be_hidden()
    table.page.clock.fast_forward("25:00:00")
    expect(today).to_be_visible()


def test_a_lost_answer_does_not_repeat_the_move(table):
    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=502, body="Bad gateway")

    table.open().page.route("**/freecell/**", lose_the_answer, times=1)
    assert table.tap("6S").stat("moves") == 1


@pytest.mark.motion
def test_a_tap_before_the_scripts_arrive_is_kept(table):
    held = []
    table.page.route("**/main.*.js", lambda route: held.append(route))
    table.page.goto("/en/freecell/1/", wait_until="commit")
    table.card("6S").click()
    held[0].continue_()
    expect(table.pile("c1").locator("[data-card]")).to_have_attribute("data-card", "6S")
