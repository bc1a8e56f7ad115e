from random import Random

import pytest

from games.engine.variants import VARIANTS
from games.solver.catalogue import catalogue
from games.solver.freecell import FEWER_CELLS
from games.solver.freecell.suitless import is_surely_lost
from games.solver.search import Budget, Verdict
from games.solver.solve import solve


@pytest.mark.slow
@pytest.mark.parametrize("variant", FEWER_CELLS)
def test_it_never_calls_a_winnable_position_lost(variant):
    """A careless move or two from a narrow win leaves positions on either side of the line."""
    rules, known, chance = VARIANTS[variant], catalogue(variant), Random(1)
    proofs = {Verdict.WINNABLE: [], Verdict.LOST: [], Verdict.UNKNOWN: []}
    for hand in sorted(known.lines)[:50]:
        position, line = rules.deal(hand), known.line(hand)
        for move in line[: chance.randrange(len(line) // 2)]:
            position = rules.apply(position, move)
        for _ in range(chance.randrange(3)):
            if moves := rules.legal_moves(position):
                position = rules.apply(position, chance.choice(moves))
        verdict = solve(variant, position, Budget(effort=400)).verdict
        proofs[verdict].append(is_surely_lost(position, Budget(positions=1000)))
    assert len(proofs[Verdict.WINNABLE]) > 10
    assert not any(proofs[Verdict.WINNABLE])
    assert sum(proofs[Verdict.LOST]) > 0.9 * len(proofs[Verdict.LOST]) > 0


@pytest.mark.slow
def test_it_decides_a_hand_that_has_too_many_real_positions():
    deal = VARIANTS["freecell-2"].deal(4738)
    assert solve("freecell-2", deal, Budget(effort=50_000)).verdict is Verdict.LOST


def test_a_spent_budget_proves_nothing():
    assert not is_surely_lost(VARIANTS["freecell-2"].deal(4738), Budget(positions=10))
