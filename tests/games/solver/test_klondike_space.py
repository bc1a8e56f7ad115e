import random
from functools import cache

import pytest

from games.engine.foundations import FOUNDATIONS
from games.engine.klondike import WON
from games.engine.position import TURN, WASTE, changes_nothing
from games.engine.variants import VARIANTS
from games.solver.klondike.space import KlondikeSpace, attempts
from games.solver.klondike.weights import Breadth, Weights
from games.solver.search import Budget, Verdict, search
from games.solver.solve import solve, wins
from tests.games.solver.variants import variants_of

pytestmark = pytest.mark.parametrize("variant", variants_of("klondike"))


def wander(rules, hand, moves):
    """The positions of a random play, from the deal on."""
    chance, position = random.Random(hand), rules.deal(hand)
    positions = [position]
    while len(positions) <= moves and (legal := rules.legal_moves(position)):
        position = rules.apply(position, chance.choice(legal))
        if position == WON:
            break
        positions.append(position)
    return positions


@cache
def samples(rules):
    return [position for hand in range(1, 13) for position in wander(rules, hand, 300)[::15]]


def space_at(rules, position, breadth=Breadth.COMPLETE):
    return KlondikeSpace(rules, position, breadth, Weights())


def key_of(rules, position, breadth=Breadth.COMPLETE):
    return "won" if position == WON else space_at(rules, position, breadth).start[0]


def key_after(space, step):
    state = space.after(space.start, step)
    return "won" if space.is_won(state) else state[0]


def test_lines_win_from_deals(variant):
    rules = VARIANTS[variant]
    deals = [rules.deal(hand) for hand in range(1, 21)]
    lines = {deal: solve(variant, deal, Budget(effort=1500)).line for deal in deals}
    assert sum(wins(rules, deal, line) for deal, line in lines.items()) >= 12


def test_lines_win_from_the_middle_of_a_game(variant):
    rules = VARIANTS[variant]
    positions = [wander(rules, hand, 3 * hand)[-1] for hand in range(1, 31)]
    lines = {one: solve(variant, one, Budget(effort=600)).line for one in positions}
    assert sum(wins(rules, one, line) for one, line in lines.items()) >= 10


@pytest.mark.parametrize("breadth", Breadth)
@pytest.mark.parametrize("turn_cost", [0, 1])
@pytest.mark.slow
def test_each_step_leads_where_the_engine_does(variant, breadth, turn_cost):
    rules = VARIANTS[variant]
    for start in samples(rules):
        space = KlondikeSpace(rules, start, breadth, Weights(turn=turn_cost))
        for step in space.steps(space.start):
            position = start
            for move in space.moves(space.start, step):
                rules.check(position, move)
                position = rules.apply(position, move)
            assert key_after(space, step) == key_of(rules, position, breadth)


def test_the_complete_space_leaves_out_no_move(variant):
    rules = VARIANTS[variant]

    def turnings(position):
        for _ in range(25):
            yield (position := rules.apply(position, TURN))

    for start in samples(rules):
        space = space_at(rules, start)
        reached = {key_after(space, step) for step in space.steps(space.start)}
        position, passed = start, set()
        while position not in passed and position.cards_home == start.cards_home:
            passed.add(position)
            for move in rules.legal_moves(position):
                if move == TURN or changes_nothing(position, move):
                    continue
                after = rules.apply(position, move)
                if key_of(rules, after) not in reached:  # Then the turns can as well come second.
                    assert position != start
                    assert move.source != WASTE
                    assert move.source in FOUNDATIONS or after in turnings(rules.apply(start, move))
            position = rules.apply(position, TURN)
        assert position in passed or key_of(rules, position) in reached


def test_only_the_complete_space_proves_a_loss(variant):
    rules, proofs = VARIANTS[variant], 0
    for position in samples(rules)[::2]:
        if search(space_at(rules, position), Budget(), 100).verdict is Verdict.LOST:
            proofs += 1
            for breadth in set(Breadth) - {Breadth.COMPLETE}:
                found = search(space_at(rules, position, breadth), Budget(), 1000)
                assert found.verdict is Verdict.UNKNOWN
    assert proofs


def looks_lost(rules, position):
    space = space_at(rules, position)
    return space.outlook.waits(space.start) is None


@pytest.mark.slow
def test_no_position_on_a_winning_line_looks_lost(variant):
    """The lines are found without the outlook, so that it cannot have chosen them."""
    rules, lines = VARIANTS[variant], 0
    for hand in range(50_000, 50_060):
        position = wander(rules, hand, hand % 4 * 25)[-1]
        line = search(space_at(rules, position, Breadth.WIDE), Budget(), 500).line
        lines += bool(line)
        for move in line:
            assert not looks_lost(rules, position)
            position = rules.apply(position, move)
    assert lines >= 15


@pytest.mark.slow
def test_a_position_that_looks_lost_cannot_be_won(variant):
    rules = VARIANTS[variant]
    ends = (wander(rules, hand, 150)[-1] for hand in range(50_000, 50_060))
    verdicts = [
        search(space_at(rules, position), Budget(), 500).verdict
        for position in ends
        if looks_lost(rules, position)
    ]
    assert Verdict.LOST in verdicts
    assert Verdict.WINNABLE not in verdicts


def test_a_breadth_that_ran_out_of_positions_is_not_tried_again(variant):
    rules = VARIANTS[variant]
    lost = next(position for position in samples(rules) if looks_lost(rules, position))
    tried = []
    for space, positions in attempts(rules, lost):
        found = search(space, Budget(), positions)
        tried.append(space.breadth)
    assert tried.count(Breadth.NARROW) == 1
    assert found.verdict is Verdict.LOST
