"""No route displaces a game by surprise. tests/js has the logic; these are the pages around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import layout_of
from tests.hands import BEGUN, DEAD_END, HAND_2_WIN, part_of_a_win, played


def results_sent(table):
    sent = []
    table.page.on("request", lambda one: "/results/" in one.url and sent.append(one))
    return sent


def test_changing_variant_resumes_its_game(table):
    sent, game = results_sent(table), part_of_a_win("klondike-turn-3", 0.2)
    table.resume(game).open("/en/klondike/").page.locator(".games summary").click()
    table.page.get_by_role("link", name="Klondike, three cards", exact=True).click()
    table.page.wait_for_url("**/klondike-turn-3/")
    assert (table.settled().layout(), sent) == (layout_of(game), [])


def test_the_hand_of_the_day_and_the_ordinary_game_are_both_kept(table):
    sent, game = results_sent(table), part_of_a_win("spider-1", 0.02)
    table.resume(game).open("/en/spider-1/daily/").rush(["turn"]).press("new")
    expect(table.page.locator("[data-giving-up]")).to_be_hidden()
    table.page.get_by_role("button", name=f"Back to hand #{game.hand}").click()
    expect(table.page.locator(".occasion")).to_be_hidden()
    assert table.settled().reload().layout() == layout_of(game)
    table.page.goto("/en/games/")
    expect(table.page.locator("#unfinished a")).to_have_count(2)
    table.page.locator("#unfinished a", has_text="Hand of the day").click()
    expect(table.page.locator(".occasion")).to_be_visible()
    assert (table.settled().stat("moves"), sent) == (1, [])


def test_a_days_game_that_is_brought_back_returns_to_its_page(table):
    table.open("/en/klondike/daily/").rush(["turn"]).deal_random().reload()
    table.banner("back").get_by_role("button").click()
    expect(table.page.locator(".occasion")).to_be_visible()
    assert table.settled().stat("moves") == 1


def test_a_retry_displaces_nothing_and_is_resumed(table):
    table.resume(DEAD_END).deal_number(2).banner("review").get_by_role("link").click()
    link = table.page.locator("#verdict a[href*=carry-on]").get_attribute("href")
    table.page.get_by_role("link", name="Back to the game").click()
    table.settled().play(HAND_2_WIN[:2])
    table.open(link).tap("JD").press("undo")
    assert table.open(link).stat("moves") == table.reload().stat("moves") == 2
    assert table.open("/en/freecell/").layout() == layout_of(played(2, HAND_2_WIN[:2]))


@pytest.mark.parametrize(
    ("url", "away", "back"),
    [
        ("/en/daily/", "/en/freecell/rules/", ".way-back a"),
        ("/en/freecell/617/", "/uk/about/", ".actions a"),
        ("/en/daily/", "/en/freecell/lesson/", ".lesson a"),
    ],
)
def test_the_way_back_leads_to_the_table_that_was_left(table, url, away, back):
    hand = table.resume(BEGUN).open(url).hand
    table.page.goto(away)
    with table.page.expect_navigation():
        table.page.locator(back).click()
    assert table.settled().hand == hand
    assert table.page.locator(".occasion").is_visible() == ("daily" in url)
