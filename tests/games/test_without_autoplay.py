import pytest

from games.engine.play import Play
from games.solver.catalogue import catalogue
from games.solver.hints import guessed_hint
from tests.hands import codes, played

pytestmark = pytest.mark.django_db
FRESH = Play.deal("freecell", 5)


def test_the_ace_stays_and_the_choice_holds_for_the_whole_play(send):
    first = played(5, [("6H", "t3")], FRESH.with_autoplay(False))
    answer = send(played(5, [("6H", "c1")], first), send(first), autoplay="on")
    assert (answer.status, answer.play.position["f2"], answer.play.cursor) == (200, (), 2)


def test_a_begun_play_keeps_its_autoplay(send):
    play = played(5, [("6H", "t3")])
    answer = send(play, send(play.undo()), autoplay="off")
    assert (answer.status, codes(answer.play.position["f2"])) == (200, "AD")


@pytest.mark.parametrize("variant", ["freecell", "klondike"])
def test_hints_alone_win(send, submit, time_enough, variant):
    answer = send(Play.deal(variant, min(catalogue(variant).lines)).with_autoplay(False), hint=1)
    while answer.hint and answer.play.cursor < 300:
        answer = send(answer.play.move(answer.hint), answer, hint=1)
    assert (answer.play.is_won, answer.play.autoplay) == (True, False)
    assert submit(answer.token, url=f"/en/{variant}/").one('[data-stat="par"]') is None


def test_a_guess_first_does_what_autoplay_would_have():
    play = played(5, [("6H", "t3")], FRESH.with_autoplay(False))
    assert guessed_hint(play).move == ("t2", "f2", 1)
