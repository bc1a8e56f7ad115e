import pytest

from games.engine.cards import BY_CODE
from games.engine.input import MalformedError, perform_all, read_clicks, read_intention
from games.engine.play import Play
from games.engine.rules import Reason

DEAL = Play.deal("freecell", 1)


def effect_of(*texts):
    return perform_all(DEAL, [read_intention(text, DEAL) for text in texts])


def test_a_refused_drop_gives_its_reason_and_cancels_the_rest():
    effect = effect_of("move 6S t2", "tap 9C")
    assert (effect.refusal.reason, effect.refused) == (Reason.COLUMN_ORDER, BY_CODE["6S"])
    assert (effect.play, effect.is_cut_short) == (DEAL, True)


def test_a_refused_tap_lets_the_rest_be_played():
    effect = effect_of("tap JD", "tap 9C")
    assert (effect.refusal.reason, effect.play.line) == (Reason.NOT_A_RUN, "2a1")


@pytest.mark.parametrize("text", ["", "tap", "tap 1S", "move 6S t9", "rewind -1", "shift t1"])
def test_what_is_no_intention_is_not_a_refusal(text):
    with pytest.raises(MalformedError):
        read_intention(text, DEAL)


@pytest.mark.parametrize(
    ("clicks", "meant"),
    [
        (("", "6S", ""), "pick 6S"),
        (("6S", "6S", ""), "tap 6S"),
        (("6S", "6D", ""), "pick 6D"),
        (("6S", "KC", ""), "move 6S t2"),
        (("6S", "", "c1"), "move 6S c1"),
    ],
)
def test_two_clicks(clicks, meant):
    assert read_clicks(DEAL, *clicks) == meant
