from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.engine.cards import DOWN
from games.engine.play import Play
from games.engine.position import TURN, Position
from tests.browser.driver import PHONE, layout_of
from tests.browser.kinds_of_move import by_effects, first_of_each_kind
from tests.hands import a_win


@pytest.mark.parametrize(("variant", "options"), [("klondike-turn-3", PHONE), ("spider-1", {})])
def test_a_win(new_table, variant, options):
    """The first move of each kind is made by pointer, and so is the last."""
    hand, line = a_win(variant)
    table = new_table(**options).open(f"/en/{variant}/{hand}/")
    for play, move in first_of_each_kind(table, Play.deal(variant, hand), line, by_effects):
        after = play.move(move)
        assert table.make(play.position, move).layout() == layout_of(after)
    expect(table.page.locator('[data-stat="xp-earned"]')).to_be_visible()


@pytest.mark.motion
def test_two_quick_taps_on_the_stock_are_two_draws_that_show_at_once(phone):
    with phone.open("/en/klondike-turn-3/1/").answers_held():
        for _ in range(2):
            phone.page.touchscreen.tap(*phone.centre(phone.pile("stock")))
            phone.page.wait_for_timeout(100)
        expect(phone.pile("waste").locator("[data-card]")).to_have_count(6)
        assert phone.layout()["waste"] == ["4H", "AC", "4D", "7S", "3S", "TD"]
    assert (phone.settled().stat("moves"), phone.page.evaluate("visualViewport.scale")) == (2, 1)
    lefts = [phone.card(code).bounding_box()["x"] for code in ("7S", "3S", "TD")]
    assert min(lefts[1] - lefts[0], lefts[2] - lefts[1]) >= 20


@pytest.mark.motion
def test_a_new_hand_repaints_the_cards(table):
    table.open("/en/klondike/1/").other_hands().page.locator('[data-deal="2"]').click()
    assert table.settled().layout() == layout_of(Play.deal("klondike", 2))
    face = table.pile("t1").locator("[data-card] path")
    assert face.get_attribute("marker-start") == f"url(#{table.layout()['t1'][0]})"


def test_klondike_plays_without_javascript(new_table):
    """The opening is played until it has had a turn and a move from each sort of pile."""
    hand, line = a_win("klondike")
    table = new_table(java_script_enabled=False).open(f"/en/klondike/{hand}/")
    play, unseen = Play.deal("klondike", hand), {move.source[0] for move in line[:15]}
    for move in line:
        if move != TURN:
            table.pile(move.source).locator("[data-card]").nth(-move.size).click()
        table.settled().pile(move.target).click()
        table.settled()
        play = play.move(move)
        unseen.discard(move.source[0])
        if not unseen:
            break
    assert table.layout() == layout_of(play)


@pytest.mark.parametrize(("width", "height"), [(360, 740), (640, 360)])
def test_every_card_of_a_30_card_spider_column_can_be_reached(new_table, width, height):
    play = Play.deal("spider-4", 1)
    stock = play.position["stock"]
    piles = {
        "t1": play.position["t1"] + tuple(card - DOWN for card in stock[:24]),
        "stock": stock[24:],
    }
    table = new_table(**PHONE | {"viewport": {"width": width, "height": height}})
    table.resume(replace(play, position=Position(play.position.piles | piles)))
    reachable = """cards => cards.filter(card => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return height >= 8 && document.elementFromPoint(x + width / 2, y + height / 2) === card;
    }).length"""
    assert (
        table.pile("t1").locator('[data-card]:not([data-card="down"])').evaluate_all(reachable)
        == 25
    )
    last = table.pile("t10").bounding_box()
    assert (
        last["x"] + last["width"]
        <= width
        == table.page.evaluate("document.documentElement.scrollWidth")
    )


@pytest.mark.motion
def test_a_turn_after_an_unconfirmed_undo_shows_no_wrong_card(table):
    with table.open("/en/klondike/1/").make(None, TURN).answers_held():
        table.control("undo").click()
        table.pile("stock").click()
        foreseen = table.layout()["waste"]
    assert foreseen == table.settled().layout()["waste"] == ["4H"]
