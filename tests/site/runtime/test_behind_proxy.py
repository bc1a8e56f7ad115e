import time

import pytest
from django.core.handlers.wsgi import WSGIHandler

from freecell_site.lib.rate_limits import LeakyBuckets
from freecell_site.runtime.behind_proxy import BehindProxy, client_ip


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize(
    ("header", "proxies", "client"),
    [
        ("10.0.0.1, 203.0.113.5", 1, "203.0.113.5"),
        ("10.0.0.1, 203.0.113.5, 198.51.100.1", 2, "203.0.113.5"),
        ("2001:DB8::1,198.51.100.1", 2, "2001:db8::1"),
        ("203.0.113.5", 2, "203.0.113.5"),
        (", 203.0.113.5", 3, "203.0.113.5"),
        ("unknown, 203.0.113.5", 2, "203.0.113.5"),
        ("", 1, None),
    ],
)
def test_the_client_is_counted_from_the_right(header, proxies, client):
    assert client_ip(header, proxies) == client


def test_a_bucket_takes_a_burst_and_then_its_rate_and_forgets_the_client(clock):
    buckets = LeakyBuckets(per_second=4, burst=20)
    assert sum(buckets.admits("a") for _ in range(100)) == 20
    assert buckets.admits("b")
    clock[0] += 2
    assert sum(buckets.admits("a") for _ in range(100)) == 8
    clock[0] += 60
    buckets.admits("c")
    assert list(buckets._empty_at) == ["c"]


@pytest.mark.django_db(transaction=True)
def test_two_processes_share_the_rate_and_a_subscriber_is_one_client(settings, clock):
    settings.WEB_PROCESSES, settings.TRUSTED_PROXY_COUNT = 2, 1
    process = BehindProxy(WSGIHandler())
    process.application = lambda environ, start_response: [b"served"]

    def ask(ip):
        environ = {"HTTP_X_FORWARDED_FOR": ip, "REMOTE_ADDR": "10.0.0.1", "PATH_INFO": "/en/"}
        return b"".join(process(environ, lambda status, headers: None))

    answers = [ask(f"2001:db8::{number}") for number in range(600)]
    assert answers.count(b"served") == pytest.approx(500, abs=1)
    assert b"Please wait a minute" in answers[-1]
    assert ask("2001:db8:1::1") == b"served"
    clock[0] += 2
    assert [ask("2001:db8::1") for _ in range(600)].count(b"served") == pytest.approx(100, abs=1)
