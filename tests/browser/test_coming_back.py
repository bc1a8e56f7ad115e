"""Races, replays and reviews."""

import re
from functools import reduce

import pytest
from playwright.sync_api import expect

from games.engine.cards import CODE
from games.engine.packing import unpack_move
from games.engine.play import Play
from games.text.messages import clock_time
from tests.browser.driver import LATEST_SAVE, PHONE, layout_of
from tests.hands import DEAD_END, ENDGAME, HAND_2_MOVES, HAND_2_WIN, a_win, part_of_a_win, played


def test_a_race_between_two_browsers(new_table):
    first = new_table(permissions=["clipboard-read", "clipboard-write"])
    first.resume(played(2, HAND_2_WIN[:ENDGAME]), seconds=20)
    first.play(HAND_2_WIN[ENDGAME : ENDGAME + 1])  # To a foundation, which the friend will see.
    first.skip(HAND_2_MOVES[ENDGAME + 1 : -1], seconds=2)
    first.play(HAND_2_WIN[-1:]).page.get_by_text("Share", exact=True).click()
    expect(first.page.get_by_text("The link is copied")).to_be_visible()
    link, to_beat = first.page.evaluate("navigator.clipboard.readText()"), first.stat("seconds")

    friend = new_table(**PHONE)
    friend.page.clock.install()
    friend.open(link)
    strip, rival = (
        friend.page.locator("[data-race]"),
        friend.page.get_by_label("Rival", exact=True),
    )
    expect(strip).to_contain_text(f"{clock_time(to_beat)} · 42 moves")
    friend.page.clock.run_for(60_000)
    assert (friend.hand, rival.evaluate("lane => lane.value")) == (2, 0)
    friend.play(HAND_2_WIN[:1]).page.clock.run_for((to_beat - 1) * 1000)
    assert 0 < rival.evaluate("lane => lane.value") <= 52
    friend.page.clock.run_for(2000)
    expect(strip.get_by_text("Your rival has finished")).to_be_visible()

    friend.reload().play(HAND_2_WIN[1:3])
    friend.page.goto("/en/games/")
    friend.page.get_by_role("link", name="FreeCell · A race").click()
    expect(strip).to_be_visible()
    assert friend.settled().stat("moves") == 3
    friend.skip(HAND_2_MOVES[3:-1]).play(HAND_2_WIN[-1:])
    rival = friend.page.locator("[data-race-result] p").nth(1)
    expect(rival).to_have_text(f"Rival: {clock_time(to_beat)} · 42 moves")
    expect(rival).to_be_visible()


def test_a_phone_gets_its_share_sheet(phone):
    phone.page.add_init_script("navigator.share = async (what) => (window.shared = what)")
    phone.resume(played(2, HAND_2_WIN[:-1]), seconds=0).play(HAND_2_WIN[-1:])
    phone.page.get_by_text("Share", exact=True).tap()
    shared = phone.page.wait_for_function("() => window.shared").json_value()
    assert "/en/race/" in shared["url"]
    assert shared["text"].startswith(
        f"FreeCell: I won this hand in {clock_time(phone.stat('seconds'))}."
    )


@pytest.mark.database
def test_a_given_up_game_is_reviewed_and_carried_on(table):
    table.resume(DEAD_END).deal_random()

    def still_working(route):
        answer = route.fetch()
        body = answer.text().replace('id="verdict"', 'id="verdict" data-working')
        route.fulfill(response=answer, body=body)

    table.page.route("**/reviews/*/", still_working, times=1)
    table.banner("review").get_by_role("link").click()
    expect(table.page.locator("#verdict:not([data-working]) h1")).to_have_text(
        "Move 4 was a mistake"
    )
    expect(table.page.locator("[data-mistake]")).to_have_attribute("data-card", "6H")
    review = table.page.url
    table.page.get_by_role("link", name="Try move 4 yourself").click()
    assert table.settled().layout() == layout_of(DEAD_END.undo())
    expect(table.notice).to_contain_text("Find the better move")
    expect(table.play([("6H", "c4")]).page.locator(".dead-end")).to_be_visible()
    play = table.press("undo").saved_play(
        table.page.evaluate(LATEST_SAVE, "freecell").split(".")[1]
    )
    better = unpack_move(play.plan)
    table.play([(CODE[play.position.lead_card(better)], better.target)])
    expect(table.notice).to_contain_text("You found it!")
    table.press("undo").press("hint")
    expect(table.page.locator("[data-reason]")).to_contain_text(re.compile("^The "))
    assert table.reload().layout() == layout_of(DEAD_END.undo())
    assert table.press("undo").reload().layout() == layout_of(DEAD_END.undo().undo())

    table.page.goto(review.replace("/en/", "/uk/"))
    for width, height in [(360, 620), (640, 360)]:  # Its controls are on a phone's first screen.
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.control("redo")).to_be_in_viewport(ratio=0.9)
        expect(table.page.locator("h1")).to_be_in_viewport(ratio=1)
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.page.evaluate("document.documentElement.dataset.size = 'largest'")
    expect(table.control("redo")).to_be_in_viewport(ratio=1)


def test_a_game_that_is_carried_on_twice_earns_once_and_says_so(table):
    table.resume(played(2, HAND_2_WIN[:-1])).deal_random()
    table.banner("review").get_by_role("link").click()
    link = table.page.locator("#verdict a[href*=carry-on]").get_attribute("href")
    for words in ("Points and experience", "no more experience"):
        table.open(link).press("undo").play(HAND_2_WIN[-2:])
        expect(table.page.locator('[data-stat="xp-earned"]')).to_contain_text(words)


@pytest.mark.motion
def test_a_replay_with_hidden_cards_steps_both_ways(table):
    left = part_of_a_win("klondike-turn-3", 0.5)
    table.resume(left).deal_random()
    expect(table.banner("review")).to_be_visible()
    table.page.goto("/en/profile/?history")
    table.page.get_by_role("link", name="Replay").click()
    table.page.wait_for_load_state()
    start, line = part_of_a_win("klondike-turn-3", 0), a_win("klondike-turn-3")[1]
    for step in (left.cursor, 7, 20):
        table.page.get_by_role("slider").fill(str(step))
        assert table.layout() == layout_of(reduce(Play.move, line[:step], start))
    table.stop_time().control("play").click()
    expect(table.page.locator("[data-caption]")).to_contain_text("Move 21 of")
    table.page.clock.run_for(1100)
    expect(table.page.locator("[data-caption]")).to_contain_text("Move 22 of")


def test_on_a_computer_the_viewers_next_is_to_the_right_of_back(new_table):
    table = new_table(viewport={"width": 1366, "height": 657}).open("/uk/solver/?hand=617")
    (back_x, back_y), (next_x, next_y) = map(table.centre, map(table.control, ["undo", "redo"]))
    assert back_x < next_x
    assert back_y == next_y
    expect(table.control("play")).to_be_in_viewport(ratio=1)
