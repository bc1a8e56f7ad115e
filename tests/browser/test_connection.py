import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.driver import layout_of
from tests.hands import HAND_2_WIN, played
from tests.servers import wait_for

pytestmark = pytest.mark.motion  # Input comes while cards are in flight.
OPENING = [("2H", "c1"), ("8D", "t2"), ("8C", "c2")]


def test_fast_play_on_a_slow_link_keeps_its_order(table):
    table.open().slow_down(800)
    for step in OPENING:
        table.drag(*step)
    assert table.settled().layout() == layout_of(played(1, OPENING))


def test_uneven_presses_are_all_counted(table):
    table.resume(played(2, HAND_2_WIN[:30])).slow_down(350)
    gaps = random.Random(1)
    for _ in range(20):
        table.page.mouse.click(*table.centre(table.control("undo")))
        table.page.wait_for_timeout(gaps.choice([0, 30, 120, 340, 360]))
    assert table.settled().stat("moves") == 10


def test_a_card_moves_before_the_server_answers(table):
    table.open().page.route("**/freecell/**", lambda route: None)
    table.card("6S").click()
    assert table.layout()["c1"] == ["6S"]
    expect(table.root).to_have_attribute("aria-busy", "true")


def test_an_answer_that_arrives_during_a_drag_does_not_break_it(table):
    with table.open().answers_held():
        token = json.loads(table.drag("6S", "c1").stored())["token"]
        table.page.mouse.move(*table.centre(table.card("9C")))
        table.page.mouse.down()
    wait_for(lambda: json.loads(table.stored())["token"] != token, "the answer")
    table.page.mouse.move(*table.centre(table.pile("c4")), steps=2)
    table.page.mouse.up()
    assert table.settled().layout() == layout_of(played(1, [("6S", "c1"), ("9C", "c4")]))


def test_a_late_hint_is_dropped(table):
    with table.open().answers_held():
        table.control("hint").click()
        table.card("6S").click()
    assert table.settled().stat("moves") == 1
    expect(table.page.locator("[data-hint]")).to_have_count(0)


def test_a_dropped_connection_is_announced_and_loses_nothing(table):
    table.open().page.context.set_offline(True)
    for step in OPENING:
        table.drag(*step)
    expect(table.banner("offline")).to_be_visible()
    table.page.context.set_offline(False)
    assert table.settled().layout() == layout_of(played(1, OPENING))
    expect(table.banner("offline")).to_be_hidden()


def test_a_second_choice_of_hand_replaces_one_that_is_waiting(table):
    table.open().press("new").page.context.set_offline(True)
    for number in ("617", "618"):
        table.page.fill("#hand", number)
        table.page.press("#hand", "Enter")
    table.page.context.set_offline(False)
    assert table.settled().hand == 618


def test_a_lost_answer_does_not_repeat_the_move(table):
    def lose_the_answer(route):
        route.fetch()
        route.fulfill(status=502, body="Bad gateway")

    table.open().page.route("**/freecell/**", lose_the_answer, times=1)
    assert table.tap("6S").stat("moves") == 1


def test_unsent_moves_outlive_the_tab(new_table, table):
    table.open().page.route("**/freecell/**", lambda route: route.abort())
    for step in OPENING:
        table.drag(*step)
    later = new_table(beside=table)
    table.page.close()
    assert later.open("/en/freecell/").layout() == layout_of(played(1, OPENING))


def test_a_tap_before_the_scripts_arrive_is_kept(table):
    held = []
    table.page.route("**/main.*.js", lambda route: held.append(route))
    table.page.goto("/en/freecell/1/", wait_until="commit")
    table.card("6S").click()
    held[0].continue_()
    expect(table.pile("c1").locator("[data-card]")).to_have_attribute("data-card", "6S")
