"""Each game at its most crowded, on every size of screen, in the language with the longer words."""

from itertools import accumulate

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from games.engine.play import Play
from games.kinds import game_of
from games.state.outcome import Loss
from games.text import messages
from games.text.browser import browser_words
from tests.browser.driver import SIGHT
from tests.browser.variants import ONE_OF_EACH_GAME
from tests.hands import a_win, winning_line

SCREENS = [(320, 500), (360, 640), (568, 320), (640, 360), (768, 1024), (1366, 657)]
LONGEST_COLUMNS = {"spider-4": 49}
"""Hands whose winning line builds a longer column than that of the variant's first."""


def longest_column(play):
    return max(len(cards) for pile, cards in play.position.piles.items() if pile[0] == "t")


def longest_messages(plays, line):
    """The longest of each kind that this game can bring."""
    game = game_of(plays[0].variant)
    made = [(game, play.position, move) for play, move in zip(plays, line, strict=False)]
    with translation.override("uk"):
        said = browser_words(plays[0].variant)
        hint = max((messages.guess_for_now(*step) for step in made), key=len)
        loss = Loss(max((messages.losing_move(*step, 100) for step in made), key=len), 1)
        panels = {
            name: render_to_string(f"games/endings/{name}.html", {"loss": loss, "key": "0"})
            for name in ("dead_end", "lost", "thinking")
        }
    refusal = max(
        (text for key, text in said.items() if key.isupper() and isinstance(text, str)), key=len
    )
    notices = {"hint": hint, "refusal": refusal}
    return {"panels": panels, "notices": notices}


@pytest.mark.parametrize("variant", ONE_OF_EACH_GAME)
def test_every_card_shows_and_takes_its_tap_under_every_message(table, variant):
    hand = LONGEST_COLUMNS.get(variant) or a_win(variant)[0]
    line = winning_line(hand, variant)
    plays = list(accumulate(line, Play.move, initial=Play.deal(variant, hand)))
    crowded = max(range(len(line)), key=lambda at: longest_column(plays[at]))
    page, faults = table.resume(plays[crowded], f"/uk/{variant}/").page, {}
    page.evaluate("(given) => Object.assign(window, given)", longest_messages(plays, line))
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for size in ("", "largest"):
            if found := page.evaluate(SIGHT, size):
                faults[width, height, size] = found
    assert faults == {}
