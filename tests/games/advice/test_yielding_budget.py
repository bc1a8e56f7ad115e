from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from games.advice import yielding_budget
from games.advice.yielding_budget import GIVE_WAY_SECONDS, TrafficMiddleware, YieldingBudget


@pytest.fixture
def gives_way(monkeypatch):
    def gives_way():
        rests = []
        monkeypatch.setattr(yielding_budget.time, "sleep", rests.append)
        TrafficMiddleware(lambda request: YieldingBudget().is_spent)(None)
        return GIVE_WAY_SECONDS in rests

    return gives_way


@pytest.mark.parametrize("other_is_searching", [False, True])
def test_a_search_rests_for_a_move_but_not_for_another_search(gives_way, other_is_searching):
    begun, over = Event(), Event()

    def view(request):
        assert not (other_is_searching and YieldingBudget().is_spent)
        begun.set()
        over.wait()
        raise LookupError

    with ThreadPoolExecutor() as pool:
        other = pool.submit(TrafficMiddleware(view), None)
        begun.wait()
        while_it_lasts = gives_way()
        over.set()
    assert isinstance(other.exception(), LookupError)
    assert (while_it_lasts, gives_way()) == (not other_is_searching, False)
