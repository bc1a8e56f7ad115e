"""Plays in any engine, through the markup in docs/interface.md."""

import json
from contextlib import suppress

from selenium.webdriver import Keys

from tests.browser.driver import layout_of, save_of
from tests.engines.browsers import PATIENCE_SECONDS
from tests.servers import wait_for

LAYOUT = """Object.fromEntries([...document.querySelectorAll("[data-pile]")].map(pile =>
    [pile.dataset.pile, [...pile.querySelectorAll("[data-card]")].map(one => one.dataset.card)]))"""
# The middle of an element, or a point above it, that nothing covers.
POINT = """(selector) => {
    for (const element of document.querySelectorAll(selector)) {
        const box = element.getBoundingClientRect(), x = Math.round(box.x + box.width / 2);
        for (let y = Math.round(box.y + box.height / 2); y > box.y; y -= 4)
            if (element.contains(document.elementFromPoint(x, y))) return { x, y };
    }
}"""
IS_STILL = """document.getAnimations().every(animation =>
    animation.playState != "running" || !animation.effect.target.closest("[data-card]"))"""
DOWN, UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


class Table:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.evaluate = browser.evaluate

    def open(self, address):
        self.browser.open(self.url + address)
        self.evaluate("window.isSamePage = true")
        self.settle()

    def resume(self, play):
        self.browser.open(f"{self.url}/en/privacy/")  # A table saves as it is left.
        self.evaluate(f"localStorage['solitaire.{play.variant}'] = {json.dumps(save_of(play))}")
        self.open(f"/en/{play.variant}/")

    def reload(self):
        self.evaluate("void setTimeout(() => location.reload())")
        self.until("!window.isSamePage && document.readyState == 'complete'")
        self.evaluate("window.isSamePage = true")

    def until(self, expression):
        return wait_for(lambda: self.evaluate(expression), expression, PATIENCE_SECONDS)

    def shows(self, selector):
        self.until(f"!!document.querySelector({json.dumps(selector)})")

    def settle(self):
        self.shows("[data-table]:not([aria-busy=true], [data-unsent])")
        self.until(IS_STILL)
        assert self.evaluate("window.isSamePage"), "An input loaded a page: the script is not on"
        assert self.evaluate("'noteFault' in window"), "Nothing listens for script errors"

    def expect(self, play):
        with suppress(TimeoutError):
            wait_for(lambda: self.evaluate(LAYOUT) == layout_of(play), "a move", PATIENCE_SECONDS)
        assert self.evaluate(LAYOUT) == layout_of(play)
        self.settle()

    def faults(self):
        return self.evaluate("sessionStorage.faults ?? ''").splitlines()

    def move_to(self, selector):
        return {"type": "pointerMove", **self.until(f"({POINT})({json.dumps(selector)})")}

    def mouse(self, *actions):
        kind = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self.browser.perform(kind | {"actions": actions})

    def tap(self, selector):
        self.mouse(self.move_to(selector), DOWN, UP)

    def drag(self, code, target):
        start, end = self.move_to(f"[data-card='{code}']"), self.move_to(f"[data-pile={target}]")
        halfway = start | {axis: (start[axis] + end[axis]) // 2 for axis in "xy"}
        self.mouse(start, DOWN, halfway, end, UP)

    def escape(self):
        presses = [{"type": kind, "value": Keys.ESCAPE} for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": presses})
