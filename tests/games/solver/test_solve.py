import random

import pytest
from hypothesis import given

from games.engine.freecell import CELLS, COLUMNS, FreeCell
from games.engine.position import Position, changes_nothing
from games.solver.freecell import FEWER_CELLS
from games.solver.freecell.space import FreeCellSpace
from games.solver.freecell.weights import QUICK
from games.solver.search import Budget, Finding, Verdict, search
from games.solver.solve import proven, solve, wins
from tests import fc_solve
from tests.games.random_plays import plays
from tests.hands import DEAD_END, WANDERING_HANDS, position, wandering

RULES = FreeCell()


def key_of(position):
    return FreeCellSpace(position, QUICK).start[0]


@given(plays(["freecell", *FEWER_CELLS]))
def test_the_space_reaches_exactly_what_the_engine_does(play):
    space, start, rules = FreeCellSpace(play.position, QUICK), play.position, play.rules
    reached = set()
    for step in space.steps(space.start):
        (move,), state = space.moves(space.start, step), space.after(space.start, step)
        rules.check(start, move)
        after = rules.apply(start, move)
        assert space.is_won(state) if after == rules.won else state[0] == key_of(after)
        reached.add(key_of(after))
    useful = [move for move in rules.legal_moves(start) if not changes_nothing(start, move)]
    assert reached == {key_of(rules.apply(start, move)) for move in useful}


def test_a_key_ignores_the_order_of_piles_and_nothing_else():
    start = DEAD_END.position
    swapped = dict(
        zip(CELLS[::-1] + COLUMNS[::-1], (start[p] for p in CELLS + COLUMNS), strict=True)
    )
    assert key_of(Position(start.piles | swapped)) == key_of(start)
    assert (
        len(
            {
                key_of(position("KS QS")),
                key_of(position("QS KS")),
                key_of(position("KS", "QS")),
                key_of(position("KS", cells="QS")),
            }
        )
        == 4
    )


@pytest.mark.parametrize("hand", [1, 617, 1941])
@pytest.mark.slow
def test_a_line_wins_in_the_engine(hand):
    found = solve("freecell", RULES.deal(hand), Budget(positions=10**6))
    assert wins(RULES, RULES.deal(hand), found.line)
    assert not wins(RULES, RULES.deal(hand), found.line[:-1])


@pytest.mark.slow
def test_11982_is_proved_lost():
    assert solve("freecell", RULES.deal(11982), Budget()).verdict is Verdict.LOST


@pytest.mark.parametrize("hand", [617, 11982])
@pytest.mark.parametrize("budget", [{"positions": 3}, {"seconds": 0}])
def test_a_spent_budget_is_dont_know(hand, budget):
    assert solve("freecell", RULES.deal(hand), Budget(**budget)).verdict is Verdict.UNKNOWN


def test_a_space_that_leaves_moves_out_never_says_lost():
    space = FreeCellSpace(DEAD_END.position, QUICK)
    assert search(space, Budget(), 10).verdict is Verdict.LOST
    space.is_complete = False
    assert search(space, Budget(), 10).verdict is Verdict.UNKNOWN


def test_a_line_that_does_not_win_is_never_passed_on():
    with pytest.raises(AssertionError):
        proven(RULES, RULES.deal(1), Finding(Verdict.WINNABLE, ()))


@pytest.mark.slow
def test_verdicts_agree_with_fc_solve():
    chance, agreed = random.Random(1), {"winnable": 0, "lost": 0}
    for hand in WANDERING_HANDS:
        start = wandering(hand, chance).position
        ours = solve("freecell", start, Budget(positions=3000)).verdict
        if ours is not Verdict.UNKNOWN:
            assert fc_solve.verdict(start) == ours
            agreed[ours] += 1
        if min(agreed.values()) == 15:
            break
    assert min(agreed.values()) == 15
