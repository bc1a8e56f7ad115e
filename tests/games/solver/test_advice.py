import random
from dataclasses import replace
from functools import reduce

import pytest

from games.engine.packing import pack_moves
from games.engine.play import Play
from games.engine.position import TURN
from games.solver.advice import Advice, Adviser
from games.solver.search import Budget, Finding, Verdict
from games.solver.solve import solve, wins
from tests.hands import DEAD_END, wandering, winning_line


def test_rewind_is_to_the_last_winnable_position():
    chance, checked = random.Random(2), 0
    for play in (wandering(hand, chance) for hand in range(1, 90)):
        advice = Adviser(play, Budget(positions=3000)).advice()
        if advice.verdict is Verdict.LOST and advice.losing_move_known:
            before, after = (*play.earlier_positions(), play.position)[advice.rewind_to :][:2]
            assert solve("freecell", before, Budget()).verdict is Verdict.WINNABLE
            assert solve("freecell", after, Budget()).verdict is Verdict.LOST
            checked += 1
    assert checked >= 5


def test_a_swept_game_that_was_lost_long_ago_needs_few_searches_to_say_when():
    log = "JK1NO1ss1su1" + pack_moves([TURN] * 70)
    adviser = Adviser(Play.deal("pyramid", 6229).following(log, 74), Budget())
    advice = adviser.advice()
    assert (advice.rewind_to, advice.losing_move_known) == (36, True)
    assert len(adviser.known) <= 8


def test_with_no_time_to_find_the_losing_move_none_is_named():
    adviser = Adviser(DEAD_END, Budget(seconds=0))
    adviser.learn(DEAD_END.position, solve("freecell", DEAD_END.position, Budget()))
    advice = adviser.advice()
    assert advice == Advice(Verdict.LOST, rewind_to=0)
    assert not advice.is_final


@pytest.mark.parametrize("stored", [3, 6])
def test_the_way_back_is_the_latest_win_that_a_longer_search_has_stored(stored):
    play = reduce(Play.move, winning_line(1)[:10], Play.deal("freecell", 1))
    earlier = play.back_to(stored).position
    adviser = Adviser(play, Budget(seconds=0))
    adviser.learn(play.position, Finding(Verdict.LOST))
    adviser.learn(earlier, solve("freecell", earlier, Budget()))
    assert adviser.advice().rewind_to == stored


def test_the_lost_hand_is_lost_at_once_and_has_no_way_back():
    play = Play.deal("freecell", 11982)
    play = play.move(play.rules.legal_moves(play.position)[0])
    assert Adviser(play, Budget(seconds=0)).advice() == Advice(Verdict.LOST)


def test_a_plan_is_used_only_where_it_wins():
    play = Play.deal("freecell", 1)
    line = solve("freecell", play.position, Budget()).line
    planned = replace(play, plan=pack_moves(line)).move(line[0]).move(line[1])
    assert Adviser(planned, Budget(seconds=0)).advice().line == line[2:]
    elsewhere = replace(Play.deal("freecell", 2), plan=planned.plan)
    assert wins(play.rules, elsewhere.position, Adviser(elsewhere, Budget()).advice().line)
