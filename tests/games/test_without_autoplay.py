from functools import reduce

import pytest

from games.advice import searches
from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.variants import VARIANTS
from games.models import Result
from games.solver.catalogue import catalogue
from games.solver.guess import guess
from games.solver.without_autoplay import spelled_out
from games.state.tokens import load_token
from tests.hands import a_win, intention_for, played, token_for

pytestmark = pytest.mark.django_db
FRESH = Play.deal("freecell", 5)


def test_the_ace_stays_and_the_choice_holds_for_the_whole_play(send):
    page = send(token_for(FRESH), "move 6H t3", autoplay="off")
    page = send(page.token, "undo", "redo", "move 6H c1", autoplay="on")
    assert (page.pile("f2"), page.stat("moves")) == ([], 2)
    assert send(page.token, "tap AD").pile("f2") == ["AD"]


def test_a_begun_play_keeps_its_autoplay(send):
    page = send(token_for(played(5, [("6H", "t3")]).undo()), "redo", autoplay="off")
    assert page.pile("f2") == ["AD"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_solvers_line_spelled_out_wins_and_is_stored(variant, finish):
    hand, line = a_win(variant)
    start = Play.deal(variant, hand).with_autoplay(False)
    won = reduce(Play.move, spelled_out(start, start.position, line), start)
    assert won.is_won
    assert (won.cursor > len(line)) == (not variant.startswith("spider"))
    finish(won)
    assert Result.objects.get().rebuilt_play().position == won.position


@pytest.mark.parametrize("variant", ["freecell", "klondike"])
@pytest.mark.slow
def test_hints_alone_win(send, monkeypatch, variant):
    monkeypatch.setattr(searches, "REQUEST_SECONDS", 60)
    address, start = f"/en/{variant}/", Play.deal(variant, min(catalogue(variant).lines))
    page = send(token_for(start), "hint", autoplay="off", address=address)
    for _ in range(300):
        if page.table["data-status"] == "won":
            break
        play = load_token(page.token).play
        assert not play.autoplay
        page = send(
            page.token, intention_for(play, next(unpack_moves(play.plan))), "hint", address=address
        )
    assert page.table["data-status"] == "won"
    assert page.one('[data-stat="par"]') is None


def test_a_guess_first_does_what_autoplay_would_have():
    play = played(5, [("6H", "t3")], FRESH.with_autoplay(False))
    assert guess(play) == ("t2", "f2", 1)
