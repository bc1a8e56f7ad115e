"""What a player sees, in Chromium at a phone's size: weight, response to input, lost input."""

import random
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from games.engine.cards import CODE
from games.state.intentions import carry_out, read_batch
from tests.benchmarks.figures import Figure
from tests.browser.driver import PHONE, QUIET, Table, find_chromium, first_load_bytes, layout_of
from tests.hands import HAND_2_WIN, played
from tests.servers import running_site

# From the release of the finger to the first frame that draws the card nearer to its new pile.
STOPWATCH = """() => {
    window.delays = [];
    let card, from, pile;
    addEventListener("pointerdown", (event) => {
        card = event.target.closest("[data-card]");
        pile = card.parentElement;
    }, true);
    addEventListener("pointerup", (event) => {
        from = card.firstElementChild.getBoundingClientRect();
        const look = () => {
            const now = card.firstElementChild.getBoundingClientRect();
            const moved = now.x !== from.x || now.y !== from.y;
            const delay = performance.now() - event.timeStamp;
            if ((card.parentElement !== pile && moved) || delay > 500) delays.push(delay);
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, true);
}"""


def response_times(table):
    table.open("/uk/freecell/2/").slow_down(200)
    table.page.evaluate(STOPWATCH)
    for code, target in HAND_2_WIN[:-1]:
        if table.card(code).get_attribute("data-tap") == target:
            table.card(code).tap()
        else:
            table.swipe(code, target)
        table.settled().page.wait_for_timeout(400)
    return table.page.evaluate("delays")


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
        lost += table.settled().layout() != layout_of(expected)
    return lost


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        running_site(Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)

        def phone():
            return Table(browser.new_context(base_url=site.url, **PHONE).new_page())

        for address in ("/en/freecell/", "/uk/freecell/", "/uk/klondike/", "/uk/spider-2/"):
            weight = first_load_bytes(phone(), address)
            yield Figure(f"First load of {address}, with headers", weight, "bytes", at_most=60_000)
        delays = response_times(phone())
        name = f"Release to card in motion, median of {len(delays)}, 200 ms link"
        yield Figure(name, median(delays), "ms", at_most=32)
        lost = rounds_with_lost_input(phone())
        yield Figure("Rounds of 10 with input lost or reordered, 350 ms link", lost, at_most=0)
