"""Plays the site as a person does, through the markup in docs/interface.md."""

import json
import shutil
import time
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from pathlib import Path
from uuid import uuid4

from games.engine.cards import CODE
from games.engine.play import Play
from games.engine.position import TURN
from games.state.tokens import dump_token, load_token
from tests.hands import token_for

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
LOW_SCREENS = [(360, 640), (640, 360), (1366, 657)]
"""No dialog may scroll on these."""
SIGHT = Path(__file__).with_name("sight.js").read_text().split("\n\n", 1)[1].rstrip(";\n")
LIT = 'button[data-hint="from"], [data-hint="from"] > .place'
LATEST_SAVE = """(variant) => Object.entries(localStorage)
    .filter(([key, text]) => !key.includes(".", 10) && text.includes(`"variant":"${variant}"`))
    .filter(([key]) => key !== "solitaire.record")
    .sort(([, a], [, b]) => JSON.parse(b).touchedAt - JSON.parse(a).touchedAt)[0][0]"""
IN_THE_MENU = "rules", "settings", "watch", "install"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find_chromium(playwright):
    for name in ("chromium", "chromium-browser", "google-chrome", "chromium-headless-shell"):
        if path := shutil.which(name):
            return path
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def layout_of(play):
    return {pile: [CODE[card] for card in cards] for pile, cards in play.position.piles.items()}


def save_of(play, seconds=0):
    play_id = uuid4().hex
    save = {"version": 1, "token": token_for(play, play_id, seconds), "hand": play.hand}
    return json.dumps(save | {"play": play_id, "ms": seconds * 1000, "queue": []})


def first_load_bytes(table, address):
    """Everything that arrives, headers included, until the network falls quiet."""
    sizes = []
    table.cdp.send("Network.clearBrowserCache")
    table.cdp.send("Network.enable")
    table.cdp.on("Network.loadingFinished", lambda one: sizes.append(one["encodedDataLength"]))
    table.page.goto(address, wait_until="networkidle")
    return sum(sizes)


def is_whole(dialog):
    """Whether it is on the screen, with nothing in it to scroll."""
    return dialog.evaluate(
        """(dialog) => dialog.getBoundingClientRect().bottom <= innerHeight
            && [dialog, ...dialog.querySelectorAll(".scrolls")].every((box) =>
                box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth)"""
    )


class Table:
    def __init__(self, page):
        self.page = page
        self.root = page.locator("[data-table]")
        self.notice = page.locator(".notice")
        self.verdict = page.locator(".verdict-line")
        self._cdp = None

    @property
    def cdp(self):
        self._cdp = self._cdp or self.page.context.new_cdp_session(self.root.page)
        return self._cdp

    def open(self, address="/en/freecell/1/"):
        self.page.goto(address)
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def put_save(self, text, variant="freecell"):
        if not self.page.url.endswith("/healthz"):
            self.page.goto("/healthz")
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"solitaire.{variant}", text]
        )

    def resume(self, play, address=None, seconds=0):
        self.put_save(save_of(play, seconds), play.variant)
        return self.open(address or f"/en/{play.variant}/")

    def saved_play(self, variant="freecell"):
        save = self.page.evaluate("key => localStorage[key]", f"solitaire.{variant}")
        return load_token(json.loads(save)["token"]).play

    def skip(self, moves, seconds=0):
        """Makes these engine moves in the save of a begun game, as if they took that long."""
        address, variant = self.page.url, self.settled().root.get_attribute("data-variant")
        self.page.goto("/healthz")  # A table saves as it is left.
        key = self.page.evaluate(LATEST_SAVE, variant)
        save = json.loads(self.page.evaluate("key => localStorage[key]", key))
        game, more_ms = load_token(save["token"]), seconds * 1000
        play = reduce(Play.move, moves, game.play)
        play = replace(play, elapsed_ms=play.elapsed_ms + more_ms)
        # Early enough for a clock that a test has wound on, which the server would cut short.
        token = dump_token(replace(game, play=play, dealt_at=game.dealt_at - more_ms - save["ms"]))
        save |= {"version": 1, "queue": [], "token": token, "ms": save["ms"] + more_ms}
        self.page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(save)])
        return self.open(address)

    def stored(self):
        return self.page.evaluate("localStorage.getItem('solitaire.freecell')")

    def settled(self):
        self.page.wait_for_load_state()  # Until its script has run, no table is busy.
        # Not `expect`, which describes the whole table each time that it has to wait.
        self.page.locator('[data-table]:not([aria-busy="true"])').wait_for(state="attached")
        return self

    def stop_time(self):
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        return self

    @contextmanager
    def answers_held(self):
        """Whatever the table posts meanwhile reaches the server only afterwards."""
        held, is_holding = [], True

        def hold(route):
            if is_holding and route.request.method == "POST":
                held.append(route)
            else:
                route.fallback()

        self.page.route("**/*", hold)
        yield
        is_holding = False
        for route in held:
            route.fallback()

    def record_animations(self):
        """Returns a function that gives those since now, as [card, keyframes, timing]."""
        self.page.evaluate(
            """() => { const animate = Element.prototype.animate;
                window.animations = [];
                Element.prototype.animate = function (frames, timing) {
                    animations.push([this.parentElement.dataset.card, frames, timing]);
                    return animate.call(this, frames, timing); } }"""
        )
        return lambda: self.page.evaluate("animations")

    def card(self, code):
        return self.page.locator(f'[data-card="{code}"]')

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def press(self, action):
        """What is a step away is reached by keys, so that no click is taken for a stutter."""
        if action in IN_THE_MENU or action == "restart":
            self.control("new" if action == "restart" else "menu").press("Enter")
            self.control(action).press("Enter")
        else:
            self.control(action).click()
        return self.settled()

    def in_menu(self, name):
        """Opens the menu, and gives that link of it."""
        self.control("menu").press("Enter")
        return self.page.locator(".site-menu").get_by_text(name)

    def banner(self, name):
        return self.page.locator(f'[data-banner="{name}"]')

    def stat(self, name):
        """It waits for a figure that a script has yet to fill in."""
        figure = self.page.locator(f'[data-stat="{name}"][data-value]')
        return int(figure.get_attribute("data-value"))

    @property
    def hand(self):
        return int(self.root.get_attribute("data-hand"))

    def layout(self):
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map(pile =>
                [pile.dataset.pile,
                 [...pile.querySelectorAll("[data-card]")].map(card => card.dataset.card)]))"""
        )

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, code):
        self.card(code).click()
        return self.settled()

    def double_click(self, locator):
        """The events carry their own times, so a busy machine cannot draw them apart."""
        locator.hover()
        (x, y), start = self.centre(locator), time.time()
        for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": step // 2 + 1}
            self.cdp.send("Input.dispatchMouseEvent", event | {"timestamp": start + step * 0.06})
        return self

    def drag(self, code, target):
        return self.carry(self.card(code), target)

    def carry(self, card, target):
        mouse = self.page.mouse
        mouse.move(*self.centre(card))
        mouse.down()
        mouse.move(*self.centre(self.pile(target)), steps=2)
        mouse.up()
        return self

    def swipe(self, code, target):
        start, end = self.centre(self.card(code)), self.centre(self.pile(target))
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        for kind, point in [("Start", start), ("Move", middle), ("Move", end), ("End", None)]:
            points = [{"x": point[0], "y": point[1]}] if point else []
            self.cdp.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )
        return self

    def make(self, position, move):
        """Plays an engine move by pointer, finding the card by its place."""
        if move == TURN:
            self.page.mouse.click(*self.centre(self.pile("stock").locator("[value=turn]")))
        else:
            self.carry(
                self.pile(move.source)
                .locator("[data-card]")
                .nth(len(position[move.source]) - move.size),
                move.target,
            )
        return self.settled()

    def play(self, steps):
        for code, target in steps:
            self.drag(code, target).settled()
        return self

    def rush(self, intentions):
        """Submits each as a button of the table's form would, with no wait for the server."""
        self.page.evaluate(
            """(intentions) => {
                const button = Object.assign(document.createElement("button"), { name: "do" });
                game.append(button);
                for (button.value of intentions) button.click();
                button.remove();
            }""",
            intentions,
        )
        return self

    def further(self, dialog):
        """Opens a dialog's further step, by a key so that no click is taken for a stutter."""
        self.page.locator(f"{dialog} .further > summary").press("Enter")
        return self

    def other_hands(self, around=""):
        self.press("new").page.fill("#hand", str(around))
        return self.further("#menu")

    def deal_rare(self, level):
        self.other_hands().page.get_by_role("button", name=level).press("Enter")
        return self.settled()

    def deal_number(self, hand):
        self.press("new").page.fill("#hand", str(hand))
        self.page.press("#hand", "Enter")
        return self.settled()

    def deal_random(self, *choices):
        self.press("new")
        for choice in choices:
            self.page.locator("#menu").get_by_label(choice, exact=True).check()
        self.page.locator("#menu [value=random]").press("Enter")
        return self.settled()

    def choose(self, setting, option=True):
        """`option` is one of the setting's, or whether its switch is to be on."""
        dialog = self.press("settings").page.locator("#settings-dialog")
        group = dialog.locator("fieldset, .switch", has_text=setting).first
        for step in group.locator("xpath=ancestor::details").all():
            step.locator("summary").press("Enter")
        if isinstance(option, bool):
            group.locator("input").set_checked(option)
        else:
            group.get_by_label(option, exact=True).check()
        self.page.keyboard.press("Escape")
        return self

    def slow_down(self, round_trip_ms):
        self.cdp.send("Network.enable")
        self.cdp.send(
            "Network.emulateNetworkConditions",
            {
                "offline": False,
                "latency": round_trip_ms,
                "downloadThroughput": -1,
                "uploadThroughput": -1,
            },
        )
