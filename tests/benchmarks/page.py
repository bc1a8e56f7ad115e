"""What a player sees, in Chromium at a phone's size: weight, lost input, a link that hangs."""

import random
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from select import select
from socket import create_connection
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from games.engine.cards import CODE
from games.state.intentions import carry_out, read_batch
from tests.benchmarks.figures import Figure
from tests.benchmarks.phones import phones
from tests.browser.driver import first_load_bytes, layout_of
from tests.hands import played
from tests.offline.server import await_stored


def rounds_with_lost_input(table, rounds=10):
    """Taps four cards, undoes and redoes, unevenly; every other round the link drops midway."""
    gaps, lost = random.Random(1), 0
    table.slow_down(350)
    for hand in range(101, 101 + rounds):
        start = played(hand, [])
        taps = [f"tap {CODE[start.position[pile][-1]]}" for pile in ("t1", "t3", "t5", "t7")]
        script = [*taps[:2], "undo", "undo", "redo", "redo", *taps[2:], "undo", "undo", "redo"]
        expected = start
        table.open(f"/uk/freecell/{hand}/")
        for number, intention in enumerate(script):
            outcome = carry_out(expected, read_batch([intention], expected))
            if outcome.play == expected:  # Autoplay has taken or a tap has covered that card.
                continue
            expected = outcome.play
            if hand % 2 and number in (3, 8):
                table.page.context.set_offline(number == 3)
            verb, _, code = intention.partition(" ")
            table.page.touchscreen.tap(
                *table.centre(table.card(code) if code else table.control(verb))
            )
            table.page.wait_for_timeout(gaps.choice([20, 60, 150, 330, 370]))
        table.page.context.set_offline(False)
        table.page.locator("[data-table]:not([data-unsent])").wait_for()
        lost += not table.layout() == layout_of(expected) == layout_of(table.saved_play())
    return lost


@contextmanager
def counting_relay(port):
    """A port of its own that leads to the site. It sees the service worker's requests too."""
    received = []

    class Relay(BaseRequestHandler):
        def handle(self):
            with create_connection(("127.0.0.1", port)) as site, suppress(OSError):
                while ready := select([site, self.request], [], [], 30)[0]:
                    if not (data := ready[0].recv(65536)):
                        return
                    received.append(len(data) * (ready[0] is site))
                    (self.request if ready[0] is site else site).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_address[1]}", received
        relay.shutdown()


def whole_first_visit_bytes(phone, port):
    """The first load, all that the worker stores, and a first move."""
    with counting_relay(port) as (url, received):
        table = await_stored(phone().open(f"{url}/uk/freecell/1/"), "/uk/offline/pack/")
        table.tap("6S").page.wait_for_timeout(4000)
        table.page.context.close()
    return sum(received)


def seconds_to_play(table, server, address):
    with server.hung():
        start = time.monotonic()
        table.page.goto(address, wait_until="commit")
        table.page.locator("html:not(.restoring) [data-pile=t1] [data-card]").last.wait_for()
        return time.monotonic() - start


def measure():
    with tempfile.TemporaryDirectory() as folder, phones(Path(folder)) as (server, phone):
        weights = {}
        for address in ("/en/freecell/", "/uk/freecell/", "/uk/klondike/", "/uk/spider-2/"):
            weights[address] = weight = first_load_bytes(phone(service_workers="block"), address)
            yield Figure(f"First load of {address}, with headers", weight, "bytes", at_most=60_000)
        later = whole_first_visit_bytes(phone, server.port) - weights["/uk/freecell/"]
        yield Figure("Fetched and stored afterwards, in Ukrainian", later, "bytes", at_most=190_000)
        table = await_stored(phone().open("/uk/freecell/1/"), "/uk/offline/pack/")
        for address in ("/", "/uk/spider-4/617/"):
            wait = seconds_to_play(table, server, address)
            yield Figure(f"A table at {address} on a link that hangs", wait, "s", at_most=2)
            table.page.wait_for_timeout(2000)
        lost = rounds_with_lost_input(phone())
        yield Figure("Rounds of 10 with input lost or reordered, 350 ms link", lost, at_most=0)
