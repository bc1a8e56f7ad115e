"""How soon an input shows, beside a bare page, and how much work it is on a slow phone."""

import random
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median

from games.engine.play import Play
from tests.benchmarks.figures import Figure
from tests.benchmarks.phones import phones
from tests.hands import a_win, intention_for

ROUNDS, UNCONFIRMED, POINTED = 15, 10, 30
MOST_WORK = {
    "freecell": {"move": 1.7, "first": 3.5, "win": 7.2, "restart": 3.9, "random": 12},
    "spider-2": {"move": 1.8, "first": 3, "win": 3.8, "restart": 4.9, "random": 5.4},
}
"""With the CPU slowed four times, against the bare page's time to motion at full speed."""
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<div data-card="bare"><div style="width: 43px; height: 62px; background: red"></div></div>
<script>addEventListener("pointerup", ({ target }) =>
    target.animate({ transform: ["translateX(99px)", "none"] }, { duration: 220, delay: -16 }))
</script>"""
# From the release of the finger to the first frame that draws the card somewhere else.
STOPWATCH = """() => {
    window.delays = [];
    let face, from;
    addEventListener("pointerdown", ({ target }) => {
        face = target.closest("[data-card]").firstElementChild;
        from = face.getBoundingClientRect();
    }, true);
    addEventListener("pointerup", ({ timeStamp }) => {
        const look = () => {
            const now = face.getBoundingClientRect(), delay = performance.now() - timeStamp;
            if (now.x !== from.x || now.y !== from.y || delay > 500) delays.push(delay);
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, true);
}"""
# Every listener of an input's last event, and the style and layout that they leave to be done.
WORK_METER = """() => {
    window.costs = [];
    let start;
    for (const type of ["pointerup", "submit"]) {
        addEventListener(type, () => (start = performance.now()), true);
        addEventListener(type, ({ target, submitter }) => {
            document.body.getBoundingClientRect();
            const name = submitter?.value ?? (target.closest("[data-card]") && "card");
            if (name) costs.push([name, performance.now() - start]);
        });
    }
}"""


def delays(table, bare):
    """For each round, those of ten taps that the server never confirms, and of ten bare ones."""
    gaps, ours, theirs = random.Random(1), [], []
    table.page.route("**/freecell/", lambda route: None)
    bare.page.set_content(BARE_PAGE)
    bare.page.evaluate(STOPWATCH)

    def tap(on, card):
        on.page.touchscreen.tap(*on.centre(card))
        on.page.wait_for_timeout(gaps.uniform(450, 500))  # Anywhere within three frames.

    for hand in range(101, 101 + ROUNDS):
        table.page.goto(f"/uk/freecell/{hand}/")
        table.page.evaluate(STOPWATCH)
        for _ in range(UNCONFIRMED):
            cards = table.layout()
            columns = [pile for pile in cards if pile[0] == "t"]
            tap(table, table.card(cards[gaps.choice(columns)][-1]))
            if table.stat("moves") >= 3:
                table.page.keyboard.press("u")
                table.page.wait_for_timeout(300)
        ours.append(table.page.evaluate("delays"))
        for _ in range(UNCONFIRMED):
            tap(bare, bare.card("bare").locator("div"))
        theirs = bare.page.evaluate("delays")
    return ours, theirs


def work(table, variant, hand, line):
    """A game's first and last moves by pointer, with undo and restart, and then a new hand."""
    play, end = Play.deal(variant, hand), len(line) - POINTED // 3
    table.open(f"/uk/{variant}/{hand}/").page.evaluate(WORK_METER)

    @contextmanager
    def unmeasured():
        costs = table.page.evaluate("costs")
        table.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        yield
        table.settled().page.wait_for_timeout(2000)
        table.page.evaluate("kept => (window.costs = kept)", costs)
        table.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    table.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    skipped = []
    for number, move in enumerate(line):
        if number == end:
            with unmeasured():
                table.rush(skipped)
            for action in ("undo", "restart"):
                table.press(action).page.wait_for_timeout(1000)
            with unmeasured():
                table.rush(["redo"] * number)
        if POINTED <= number < end:
            skipped.append(intention_for(play, move))
        else:
            table.make(play.position, move).page.wait_for_timeout(300)
        play = play.move(move)
    table.page.locator(".win [value=random]").click()
    costs = table.page.evaluate("costs")
    table.page.context.close()
    return costs


def measure():
    with tempfile.TemporaryDirectory() as folder, phones(Path(folder)) as (_, phone):
        table, bare = phone(service_workers="block"), phone()
        ours, theirs = delays(table, bare)
        # The wait for a frame is evenly spread, and of such a spread the mean is the steadier.
        every, base = [delay for one in ours for delay in one], mean(theirs)
        first, tenth = (mean(one[n] for one in ours if len(one) == UNCONFIRMED) for n in (0, -1))
        yield Figure(f"A bare page: release to motion, mean of {len(theirs)}", base, "ms")
        yield Figure(f"The table, mean of {len(every)}", mean(every), "ms")
        yield Figure("The table against the bare page", mean(every) / base, "x", at_most=1.3)
        yield Figure("The first unconfirmed input", first / base, "x", at_most=2)
        yield Figure("The tenth", tenth / base, "x", at_most=1.3)
        for one in (table, bare):
            one.page.context.close()

        for variant, most in MOST_WORK.items():
            costs = work(phone(service_workers="block"), variant, *a_win(variant))
            moves = [ms for name, ms in costs if name in ("card", "turn")]
            taken = dict(costs) | {"move": median(moves), "first": moves[0], "win": moves[-1]}
            taken["longest"] = max(moves[1:-1])
            for name in (*most, "longest", "undo"):
                title = f"{variant}, CPU slowed 4 times: {name}, {taken[name]:.0f} ms"
                yield Figure(title, taken[name] / base, "x", at_most=most.get(name))
