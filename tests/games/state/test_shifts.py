"""Moves that name two piles and no card, as the column and cell keys do."""

import pytest

from games.engine.play import Play
from games.state.intentions import MalformedError, carry_out, read_batch
from tests.hands import codes, position

RUN = position(
    "KS 9H 8S 7D", "TS", "", "KH 8C", "KD", "KC", "QH", "QD", cells="2C 3C", rest_in="t8"
)


def shifted(text, start=RUN):
    play = Play("freecell", 1, start)
    return carry_out(play, read_batch([f"shift {text}"], play))


@pytest.mark.parametrize(
    ("text", "pile", "cards"),
    [
        ("t1 t2", "t2", "TS 9H 8S 7D"),
        ("t1 t3", "t3", "9H 8S 7D"),
        ("t1 t4", "t4", "KH 8C 7D"),
        ("t1 c4", "c4", "7D"),
        ("t1 t1", "t4", "KH 8C 7D"),
    ],
)
def test_the_longest_run_that_fits_moves(text, pile, cards):
    assert codes(shifted(text).play.position[pile]) == cards


def test_a_run_that_is_too_long_says_so(settings):
    settings.LANGUAGE_CODE = "en"
    full = position(
        "KS 9H 8S 7D", "TS", "JD", "JC", "KD", "KC", "QH", "QD", cells="2C 3C 4C", rest_in="t8"
    )
    assert "only 2 cards" in shifted("t1 t2", full).notice


@pytest.mark.parametrize("text", ["t3 t1", "t1 t5", "f1 t3"])
def test_an_impossible_one_is_refused_with_a_reason(text):
    outcome = shifted(text)
    assert (outcome.play.position, bool(outcome.notice)) == (RUN, True)


def test_an_unknown_pile_is_malformed():
    with pytest.raises(MalformedError):
        shifted("t1 t9")
