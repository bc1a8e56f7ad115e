import re

import pytest
from django.utils import translation
from playwright.sync_api import expect

from games.engine.cards import BY_CODE
from games.engine.notation import write_line
from games.engine.position import TURN
from games.kinds import GAMES, game_of
from games.text.names import card_name
from tests.browser.driver import layout_of
from tests.browser.kinds_of_move import by_places, first_of_each_kind
from tests.hands import (
    BEGUN,
    DEAD_END,
    ENDGAME,
    HAND_2_MOVES,
    HAND_2_WIN,
    a_win,
    part_of_a_win,
    played,
)

FOCUS = """() => [document.activeElement, document.activeElement.closest("[role=group]")]
    .map((element) => element?.getAttribute("aria-label"))"""


class Typist:
    """Has only keys, and knows only what a screen reader would say about the focus."""

    def __init__(self, table):
        self.table, self.page = table, table.page

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.table.settled()
        return self

    @property
    def focus(self):
        return self.page.evaluate(FOCUS)

    @property
    def heard(self):
        return self.page.locator("#speech")

    def reach_the_table(self):
        for _ in range(20):
            if self.keys("Tab").focus[1]:
                return self
        raise AssertionError("Tab never reached the table")

    def go_to_pile(self, name):
        for _ in range(2):
            for _ in range(10):
                if self.focus[1] == name:
                    return self
                self.page.keyboard.press("ArrowRight")
            self.page.keyboard.press("ArrowDown")
        raise AssertionError(f"The arrows never reached {name}")

    def go_to_card(self, name):
        pile = self.page.get_by_role("group").filter(
            has=self.page.get_by_role("button", name=name, exact=True)
        )
        self.go_to_pile(pile.get_attribute("aria-label"))
        for _ in range(20):
            if self.focus[0] == name:
                return self
            self.page.keyboard.press("ArrowUp")
        raise AssertionError(f"The arrows never reached {name}")


@pytest.mark.parametrize(("language", "start"), [("uk", ENDGAME), ("en", -1)])
def test_arrows_and_enter_win_a_hand_by_accessible_names(table, language, start):
    late = played(2, HAND_2_WIN[:start])
    typist = Typist(table.resume(late, f"/{language}/freecell/")).reach_the_table()
    with translation.override(language):
        steps = [
            (card_name(BY_CODE[code]), GAMES["freecell"].pile_name(pile))
            for code, pile in HAND_2_WIN
        ]
    for play, _ in first_of_each_kind(table, late, HAND_2_MOVES[start:]):
        card, pile = steps[play.cursor]
        typist.go_to_card(card).keys("Enter").go_to_pile(pile).keys("Enter")
    expect(table.page.get_by_role("dialog")).to_be_visible()
    expect(typist.heard).to_have_text({"en": "You won!", "uk": "Перемога!"}[language])
    typist.keys("Enter")
    assert (table.stat("moves"), bool(typist.focus[1])) == (0, True)


@pytest.mark.motion
def test_notation_typed_without_waiting_wins_on_a_slow_link(table):
    start = played(2, HAND_2_WIN[:ENDGAME])
    table.resume(start).slow_down(300)
    moves = write_line(start.rules, start.position, HAND_2_MOVES[ENDGAME:])
    for text, (code, pile) in zip(moves, HAND_2_WIN[ENDGAME:], strict=True):
        if "v" in text:  # Two keys would take the longest run, which may not be the one meant.
            table.settled().card(code).press("Enter")
            table.page.keyboard.press(pile[1:])
        else:
            table.page.keyboard.type(text)
    expect(table.root).to_have_attribute("data-status", "won")


@pytest.mark.parametrize("variant", ["klondike-turn-3", "spider-2"])
def test_the_other_games_are_played_by_keys(table, variant):
    def kind_of(play, move):
        return *by_places(play, move), move.target == "t10"  # Whose key is 0.

    start, line = part_of_a_win(variant, 0), a_win(variant)[1]
    typist = Typist(table.open(f"/en/{variant}/{start.hand}/")).reach_the_table()
    for play, move in first_of_each_kind(table, start, line[:25], kind_of):
        if move == TURN:
            typist.go_to_pile("Stock").keys("Enter")
        else:
            typist.go_to_pile(pile_name_in_english(move.source, variant))
            typist.keys(*["ArrowUp"] * (move.size - 1), "Enter")
            typist.keys("h" if move.target[0] == "f" else move.target[-1])
        assert table.layout() == layout_of(play.move(move))


def pile_name_in_english(pile, variant):
    with translation.override("en"):
        return game_of(variant).pile_name(pile)


def test_the_focus_keeps_to_its_pile_through_every_update(table):
    typist = Typist(table.open())
    table.card("6S").focus()
    assert typist.keys(" ").focus == ["6 of diamonds", "Column 1"]
    assert typist.keys("u").focus == ["6 of spades", "Column 1"]
    assert typist.keys("r", "a", "Escape").focus == ["6 of spades", "Free cell 1"]
    assert typist.keys("u").focus == ["Free cell 1: empty", "Free cell 1"]
    assert typist.keys("p", "p").focus == ["Free cell 1: empty", "Free cell 1"]
    assert table.page.locator('.board button:not([tabindex="-1"])').count() == 1


def test_space_follows_a_hint_after_a_dead_end_is_undone(table):
    typist = Typist(table.resume(DEAD_END))
    typist.keys("u", "ArrowRight", "t")
    expect(table.page.locator("[data-reason]")).to_contain_text(re.compile("^The "))
    target = table.page.locator('[data-hint="to"]').get_attribute("data-pile")
    card = table.page.locator('[data-hint="from"]').get_attribute("data-card")
    typist.keys(" ")
    assert card in table.layout()[target]


def press(table, key, code, **held):
    table.page.dispatch_event("body", "keydown", {"key": key, "code": code, **held})
    return table.settled()


def test_column_cell_and_undo_keys_work_on_any_layout(table):
    table.open()
    for layout, column, cell, undo in [
        ("Ukrainian", ("1", "Digit1"), ("ф", "KeyA"), ("я", "KeyZ")),
        ("French", ("&", "Digit1"), ("a", "KeyQ"), ("z", "KeyW")),
        ("German with Caps Lock", ("1", "Numpad1"), ("A", "KeyA"), ("z", "KeyY")),
        ("English", ("1", "Digit1"), ("a", "KeyA"), ("z", "KeyZ")),
    ]:
        assert press(press(table, *column), *cell).layout()["c1"] == ["6S"], layout
        assert press(table, *undo, ctrlKey=True).stat("moves") == 0, layout


def test_a_question_mark_lists_the_keys_wherever_it_is(table):
    dialog = table.open().page.get_by_role("dialog")
    for code in ("Slash", "Digit7", "Minus", "KeyM"):
        press(table, "?", code, shiftKey=True)
        expect(dialog).to_contain_text("Free cells")
        table.page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)


def test_redo_keys(table):
    typist = Typist(table.resume(BEGUN))
    for redo in ("Control+y", "Control+Shift+Z"):
        assert [typist.keys(key).table.stat("moves") for key in ("Control+z", redo)] == [0, 1]


class TestSpeech:
    def test_a_move_its_autoplay_and_its_undo(self, table):
        typist = Typist(table.open("/en/freecell/5/")).keys("5")
        expect(typist.heard).to_have_text("Picked up: 6 of hearts.")
        typist.keys("3")
        expect(typist.heard).to_have_text(
            "6 of hearts to Column 3. To the foundations: Ace of diamonds."
        )
        typist.keys("u")
        expect(typist.heard).to_have_text(
            "Undone. Ace of diamonds to Column 2. 6 of hearts to Column 5."
        )

    def test_the_stock_and_a_card_that_turns_up(self, table):
        typist = Typist(table.open("/en/klondike-turn-3/1/")).keys("6", "h")
        expect(typist.heard).to_contain_text("Turned up: ")
        typist.keys("s")
        expect(typist.heard).to_have_text(
            "From the stock: 4 of hearts, Ace of clubs, 4 of diamonds."
        )

    def test_a_refusal_is_in_a_live_region(self, table):
        Typist(table.open()).keys("1", "2")
        expect(table.page.get_by_role("status").filter(has_text="one higher")).to_be_visible()

    def test_a_column_can_be_heard(self, table):
        typist = Typist(table.open("/uk/klondike/1/")).keys("3", "Escape", "l")
        expect(typist.heard).to_have_text("Стовпець 3: закритих карт — 2, трефова п’ятірка.")

    def test_only_the_waste_that_is_in_view_is_heard(self, table):
        typist = Typist(table.open("/en/klondike/1/")).reach_the_table()
        typist.keys("s").keys("s").keys("s").go_to_pile("Waste").keys("l")
        expect(typist.heard).to_have_text(f"Waste: {typist.focus[0]}.")

    def test_a_card_can_be_found(self, table):
        typist = Typist(table.resume(played(1, [("6S", "c1")]))).keys("f")
        table.page.get_by_role("combobox", name="Card").select_option(label="Ace of spades")
        table.page.get_by_role("button", name="Find", exact=True).press("Enter")
        expect(typist.heard).to_have_text("Ace of spades: Column 6. Cards on it: 3.")
        assert typist.focus == ["Ace of spades", "Column 6"]


def test_a_paused_table_is_not_read_out(table):
    table.open().card("6S").focus()
    for key in "plfb":
        table.page.keyboard.press(key)
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    expect(table.page.locator("#speech")).not_to_contain_text("spades")
    expect(table.control("resume")).to_be_focused()


def test_the_ring_around_a_steps_way_back_covers_no_neighbouring_text(table):
    back = table.open().other_hands().page.locator("#menu summary")
    expect(back).to_have_css("outline-width", "3px")
    expect(back).to_have_css("outline-offset", "-3px")
