"""Each game at its most crowded, on every size of screen, in the language with the longer words."""

from itertools import accumulate

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from games.engine.play import Play
from games.kinds import game_of
from games.solver.blame import Blame
from games.solver.hint_log import Source
from games.solver.sight import face_down
from games.state.outcome import Loss
from games.text import hints
from games.text.browser import browser_words
from tests.browser.driver import SIGHT
from tests.browser.variants import ONE_OF_EACH_GAME
from tests.games.solver.explained import explained
from tests.hands import a_win, winning_line

SCREENS = [(320, 500), (360, 640), (568, 320), (640, 360), (768, 1024), (1366, 657)]
LONGEST_COLUMNS = {"spider-4": 49}
"""Hands whose winning line builds a longer column than that of the variant's first."""


def longest_column(play):
    return max(len(cards) for pile, cards in play.position.piles.items() if pile[0] in "tp")


def longest_messages(plays):
    """The longest of each kind that this game can bring."""
    game = game_of(plays[0].variant)
    with translation.override("uk"):
        said = browser_words(plays[0].variant)
        told = [
            (game, one.play.position, one.line[0], one.why) for one in explained(plays[0].variant)
        ]
        peeks = Source.PEEKS if face_down(plays[0].position) else Source.GUESS
        hint = max((hints.hint(*one, peeks) for one in told), key=len)
        cause = max((hints.how_it_was_lost(one, 100) for one in Blame), key=len)
        loss = Loss(cause, 99, next_move=max((hints.move_words(*one[:3]) for one in told), key=len))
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
    page.evaluate("(given) => Object.assign(window, given)", longest_messages(plays))
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for size in ("", "largest"):
            if found := page.evaluate(SIGHT, size):
                faults[width, height, size] = found
    assert faults == {}
