"""Checks that a lesson shows its game's rules, and that its captions name the right cards."""

import re

import pytest
from django.utils import translation

from games.engine.cards import CODE
from games.kinds import GAMES
from tests.tuning.lessons import shown_by

_COLUMNS, _FOUNDATIONS = {"build", "run", "empty column"}, {"autoplay", "foundation"}
RULES = {
    "freecell": _COLUMNS | _FOUNDATIONS | {"into a cell", "out of a cell"},
    "klondike": _COLUMNS | _FOUNDATIONS | {"flip", "stock", "waste", "waste turned over"},
    # A finished suit leaves by itself.
    "spider": _COLUMNS | {"flip", "stock", "autoplay"},
}
RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
RANK_NAMES = dict(zip("A23456789TJQK", RANKS.split(), strict=True))

each_game = pytest.mark.parametrize("game", RULES)


def plays_of(game):
    """The play before each step, and after the last. An illegal step raises."""
    return GAMES[game].lesson.plays()


def steps_of(game):
    steps = zip(plays_of(game), GAMES[game].lesson.steps, strict=False)
    return [(play, move, str(caption)) for play, (move, caption) in steps]


@each_game
def test_about_ten_moves_show_every_rule(game):
    shown = [shown_by(play.rules, play.position, move) for play, move, _ in steps_of(game)]
    assert RULES[game] - set().union(*shown) == set()
    assert 8 <= len(shown) <= 12


@each_game
def test_a_caption_names_the_cards_of_its_move(game):
    named = 0
    with translation.override("en"):
        steps = steps_of(game)
    rank = f"({RANKS.replace(' ', '|')})"
    for play, move, caption in steps:
        asked = rf"(?:[Tt]ap the|Put the|Send the|[Aa]dd the|under this|: the) (?:red )?{rank}"
        for name in re.findall(asked, caption):
            assert name == RANK_NAMES[CODE[play.position.lead_card(move)][0]], caption
            named += 1
        for name in re.findall(rf"on the (?:black )?{rank}", caption):
            assert name == RANK_NAMES[CODE[play.position[move.target][-1]][0]], caption
    assert named >= 4


def test_a_learner_who_strays_is_led_again_from_where_they_left():
    lesson, plays = GAMES["freecell"].lesson, plays_of("freecell")
    due = lesson.due_move(plays[2])
    other = next(move for move in plays[2].rules.legal_moves(plays[2].position) if move != due)
    strayed = plays[2].move(other)
    assert (lesson.followed(strayed), lesson.due_move(strayed)) == (2, None)
    assert lesson.due_move(strayed.undo()) == lesson.steps[2][0]
    assert lesson.due_move(plays[-1]) is None


@pytest.mark.parametrize("game", ["klondike", "spider"])
def test_undo_and_redo_cross_a_leap_at_once(game):
    lesson, (*_, before, after, done) = GAMES[game].lesson, plays_of(game)
    assert lesson.landed(before.move(lesson.due_move(before))).line == after.line
    undone = lesson.landed(done.undo().undo())
    assert undone.line == before.line
    assert lesson.landed(undone.redo()).redo().line == done.line
