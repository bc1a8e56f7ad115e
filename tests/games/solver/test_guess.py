import pytest

from games.engine.play import Play
from games.engine.position import TURN
from games.solver.guess import guess
from tests.games.solver.variants import WITH_A_PLAYER
from tests.hands import DEAD_END, laid_out


def test_guesses_win_an_easy_hand_without_repeating_a_position():
    play, seen = Play.deal("freecell", 2), set()
    while not play.is_won:
        assert play.position not in seen
        assert play.cursor < 1000
        seen.add(play.position)
        play = play.move(guess(play))


def test_a_dead_end_has_no_guess():
    assert guess(DEAD_END) is None


@pytest.mark.parametrize("hand", [1, 2])
@pytest.mark.parametrize("variant", WITH_A_PLAYER)
@pytest.mark.slow
def test_guesses_come_to_an_end(variant, hand):
    play = Play.deal(variant, hand)
    while not play.is_won and (move := guess(play)):
        play = play.move(move)
        assert play.cursor < 1000


def test_spider_splits_a_run_to_fill_the_gap_before_a_deal():
    sorted_columns = {f"t{n}": "KS QS" for n in range(1, 5)} | {
        f"t{n}": "KH QH" for n in range(5, 9)
    }
    play = laid_out(
        "spider-4",
        **sorted_columns,
        t9="KC QC",
        stock="<2C> <2D> <3C> <3D> <4C> <4D> <5C> <5D> <6C> <6D>",
    )
    move = guess(play)
    assert (move.target, move.size) == ("t10", 1)
    assert TURN in play.rules.legal_moves(play.move(move).position)
