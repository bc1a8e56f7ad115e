"""Input past each limit in docs/interface.md, through the proxy."""

import socket
from contextlib import suppress
from http.client import HTTPConnection
from itertools import count, repeat
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest

from tests.hands import BEGUN, token_for
from tests.markup import Page
from tests.stack.visitor import Visitor, new_address

CSRF = "a" * 32
_clients = count(2)


class Client:
    """Comes from a loopback address of its own, since the site does not count 127.0.0.1."""

    def __init__(self, port):
        source = (f"127.0.0.{next(_clients)}", 0)
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30, source_address=source)

    def ask(self, address, body=None, **headers):
        headers |= {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
        }
        body = urlencode(body) if isinstance(body, dict) else body
        with suppress(ConnectionError):  # A refusal does not wait for the rest of a body.
            self.connection.request("POST" if body else "GET", address, body, headers)
        with self.connection.getresponse() as response:
            return Page(SimpleNamespace(status_code=response.status, content=response.read()))


@pytest.fixture
def client(stack):
    return Client(urlsplit(stack.url).port)


@pytest.mark.parametrize(
    ("address", "words"), [("/en/solver/", "up to 100 KB"), ("/uk/freecell/", "до 100 КБ")]
)
@pytest.mark.parametrize("headers", [{"Content-Length": "200000000"}, {}], ids=["sized", "chunked"])
def test_a_huge_body_is_refused_in_the_visitors_language(stack, client, address, words, headers):
    before = stack.peak_megabytes("proxy")
    refusal = client.ask(address, repeat(b"a" * 1_000_000, 200), **headers)
    assert refusal.status == 413
    assert words in refusal.text()
    assert stack.peak_megabytes("proxy") - before < 50


@pytest.mark.parametrize("headers", [{"Content-Length": "200000000"}, {}], ids=["sized", "chunked"])
def test_a_web_process_does_not_hold_a_huge_body_either(stack, headers):
    before = stack.peak_megabytes("web1")
    with suppress(ConnectionError):  # It may hang up before the client has finished sending.
        body = repeat(b"a" * 1_000_000, 200)
        assert Client(stack.local.web_ports[0]).ask("/en/solver/", body, **headers).status in (
            400,
            413,
        )
    assert stack.peak_megabytes("web1") - before < 50


@pytest.mark.parametrize(
    ("address", "form", "words"),
    [
        ("/en/freecell/", {"token": "1" * 40_001}, "could not be read"),
        ("/en/freecell/", {"token": token_for(BEGUN), "do": ["undo"] * 201}, "not be understood"),
        ("/en/solver/", {"board": "AS " * 3400}, "10,000"),
        ("/en/solver/", {"hand": "1", "solution": "1a " * 10_001}, "30,000"),
    ],
    ids=["token", "batch", "board", "solution"],
)
def test_an_oversized_field_is_refused_with_a_reason(stack, address, form, words):
    refusal = Visitor(stack).post(address, **form)
    assert refusal.status == 400
    assert words in refusal.text()


def test_a_body_at_the_limit_is_taken_and_one_byte_more_is_not(client):
    sent = (
        client.ask("/en/solver/", b"hand=1&x=".ljust(size, b"a")) for size in (100_000, 100_001)
    )
    assert [answer.status == 413 for answer in sent] == [False, True]


def test_slow_and_broken_off_posts_hold_no_thread_and_fail_no_process(stack):
    address, before = urlsplit(stack.url), stack.logs().count('"status":502')
    head = b"POST /en/freecell/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900\r\n\r\ntoken="
    phones = [socket.create_connection((address.hostname, address.port), 20) for _ in range(40)]
    for phone in phones:
        phone.sendall(head)
    assert Visitor(stack).get("/en/freecell/").status == 200
    for phone in phones:
        with phone:
            phone.shutdown(socket.SHUT_WR)
            assert phone.recv(12) == b"HTTP/1.1 400"
    assert stack.logs().count('"status":502') == before


def test_a_body_that_no_view_reads_leaves_the_proxys_connection_open(stack):
    proxy = Client(stack.local.web_ports[0])
    assert [proxy.ask("/nowhere", b"a" * 99_000).status for _ in range(10)] == [404] * 10


def test_a_chunked_form_is_read(client):
    assert client.ask("/en/solver/", iter([b"hand=", b"617"])).status == 200


def test_an_overlong_address_is_refused(client):
    assert client.ask("/en/solver/?hand=" + "1" * 9000).status == 414


def test_sign_in_is_limited_by_the_real_address_whatever_a_header_claims(stack, client):
    answers = [
        client.ask("/en/sign-in/", {"email": new_address()}, **{"X-Forwarded-For": f"10.0.0.{n}"})
        for n in range(21)
    ]
    assert [answer.status for answer in answers] == [302] * 20 + [429]
    assert "too many emails" in answers[-1].text()
    other = Client(urlsplit(stack.url).port)
    assert other.ask("/en/sign-in/", {"email": new_address()}).status == 302


def test_a_flood_is_refused_and_others_play_on(stack):
    """At one web process, which is what counts them."""
    port, burst = stack.local.web_ports[0], 500
    client = Client(port)
    answers = ((number, client.ask("/static/site/icon.svg")) for number in range(20 * burst))
    number, refusal = next(one for one in answers if one[1].status == 429)
    assert number >= burst
    assert refusal.text("h1") == "Зачекайте, будь ласка, хвилину"
    assert Client(port).ask("/en/freecell/").status == 200
