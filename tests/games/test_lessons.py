"""Checks that a lesson shows its game's rules, and that its captions name the right cards."""

import re
from itertools import accumulate

import pytest
from django.utils import translation

from games.engine.cards import CODE
from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.kinds import GAMES
from tests.tuning.lessons import shown_by

_COLUMNS, _FOUNDATIONS = {"build", "run", "empty column"}, {"autoplay", "foundation"}
RULES = {
    "freecell": _COLUMNS | _FOUNDATIONS | {"into a cell", "out of a cell"},
    "klondike": _COLUMNS | _FOUNDATIONS | {"flip", "stock", "waste"},
    "spider": _COLUMNS | {"flip", "stock"},
}
RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
RANK_NAMES = dict(zip("A23456789TJQK", RANKS.split(), strict=True))

each_game = pytest.mark.parametrize("game", RULES)


def plays_of(game):
    """The deal, and the play after each step. An illegal step raises."""
    lesson = GAMES[game].lesson
    return list(accumulate(unpack_moves(lesson.line), Play.move, initial=lesson.deal()))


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
