import random
from functools import cache
from itertools import accumulate

import pytest

from games.engine.cards import BY_CODE, DOWN
from games.engine.position import STOCK, Position, changes_nothing
from games.engine.spider import COLUMNS
from games.engine.variants import VARIANTS
from games.solver.search import Budget, Verdict, search
from games.solver.solve import solve, wins
from games.solver.spider.attempts import STEADY, attempts
from games.solver.spider.beam import Beam
from games.solver.spider.space import SpiderSpace
from tests.games.solver.variants import variants_of
from tests.hands import a_win

SPIDERS = variants_of("spider")
TWO_SUITS = VARIANTS["spider-2"]
JAMMED = ["2S KS", "3S KH", "9S KS", "9H KH", *["5S 7H"] * 3, *["4H 7S"] * 3]


def table(*columns, stock=""):
    def cards(text):
        return tuple(BY_CODE[code] for code in text.split())

    piles = dict.fromkeys(TWO_SUITS.piles, ()) | dict(
        zip(COLUMNS, map(cards, columns), strict=False)
    )
    return Position(piles | {STOCK: tuple(card + DOWN for card in cards(stock))})


def key_of(position):
    return SpiderSpace(position, STEADY).start[0]


@cache
def on_the_way_to_a_win(variant):
    rules, (hand, line) = VARIANTS[variant], a_win(variant)
    return list(accumulate(line, rules.apply, initial=rules.deal(hand)))[:-1]


def samples(variant):
    """The positions of a winning line, each also after a random move."""
    rules, chance = VARIANTS[variant], random.Random(1)
    for position in on_the_way_to_a_win(variant):
        yield position
        yield rules.apply(position, chance.choice(rules.legal_moves(position)))


@pytest.mark.parametrize("variant", SPIDERS)
@pytest.mark.parametrize("is_complete", [True, False])
def test_each_step_matches_the_engine(variant, is_complete):
    rules = VARIANTS[variant]
    for start in samples(variant):
        space, reached = SpiderSpace(start, STEADY, is_complete), set()
        for step in space.steps(space.start):
            (move,), state = space.moves(space.start, step), space.after(space.start, step)
            rules.check(start, move)
            after = rules.apply(start, move)
            assert state[0] == key_of(after)
            assert space.is_won(state) == (after.cards_home == rules.deck_size)
            assert step[0] == pytest.approx(space.score(state), abs=1e-9)
            reached.add(state[0])
        if is_complete:
            legal = rules.legal_moves(start)
            useful = [move for move in legal if start[STOCK] or not changes_nothing(start, move)]
            assert reached == {key_of(rules.apply(start, move)) for move in useful}


def test_the_order_of_columns_matters_only_while_there_is_stock():
    assert key_of(table("KS", "4H 2S")) == key_of(table("4H 2S", "", "KS"))
    stock = "AS " * 10
    assert key_of(table("KS", "4H", stock=stock)) != key_of(table("4H", "KS", stock=stock))


@pytest.mark.parametrize("variant", SPIDERS)
def test_wins_from_deals_and_from_the_middle_of_a_game(variant):
    rules = VARIANTS[variant]
    for position in [rules.deal(2), rules.deal(3), *on_the_way_to_a_win(variant)[40::20]]:
        found = solve(variant, position, Budget(effort=20_000))
        assert found.verdict is Verdict.WINNABLE
        assert wins(rules, position, found.line)


def test_the_same_effort_gives_the_same_line():
    first, second = (solve("spider-2", TWO_SUITS.deal(5), Budget(effort=2000)) for _ in range(2))
    assert first.line
    assert first == second


@pytest.mark.parametrize("stock", ["", "KS " * 10])
def test_only_a_complete_space_says_lost(stock):
    position = table(*JAMMED, stock=stock)
    assert solve("spider-2", position, Budget()).verdict is Verdict.LOST
    for space, positions in attempts(TWO_SUITS, position):
        verdict = search(space, Budget(), positions).verdict
        assert verdict is (Verdict.LOST if space.is_complete else Verdict.UNKNOWN)


def test_a_beam_stops_when_the_budget_is_spent():
    budget = Budget(effort=5)
    beam = Beam(SpiderSpace(TWO_SUITS.deal(1), STEADY), 500)
    assert search(beam, budget, 10**9).verdict is Verdict.UNKNOWN
    assert budget.examined <= 6


def test_too_few_cards_to_fill_the_columns_do_not_stop_a_deal():
    position = table("KS QS JS", stock="AS 2S 3S 4S 5S 6S 7S 8S 9S TS")
    assert search(Beam(SpiderSpace(position, STEADY), 4), Budget(), 1000).line
