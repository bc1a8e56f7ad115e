import time

import pytest

from freecell_site.lib.rate_limits import is_allowed

pytestmark = pytest.mark.django_db


@pytest.fixture
def allowed(rf, settings, monkeypatch):
    settings.ACCOUNT_RATE_LIMITS, start = {"search": "2/m/ip,3/2h/ip"}, time.time()

    def allowed(ip, second=0):
        monkeypatch.setattr("time.time", lambda: start + second)
        return is_allowed(rf.get("/", REMOTE_ADDR=ip), "search")

    return allowed


def test_every_rate_holds_until_its_time_has_passed(allowed):
    answers = [allowed("127.0.0.1", second) for second in (0, 1, 2, 62, 200, 7202)]
    assert answers == [True, True, False, True, False, True]


def test_a_client_is_an_ipv4_address_or_an_ipv6_network(allowed):
    assert [allowed(f"127.0.0.{n}") for n in (1, 2, 3)] == [True] * 3
    assert [allowed(f"2001:db8::{n}") for n in (1, 2, 3)] == [True, True, False]
    assert allowed("2001:db8:0:1::1")
