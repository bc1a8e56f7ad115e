"""Firefox and WebKit behind the same three methods, through Selenium.

Each is given its driver or needs none, so Selenium downloads nothing.
"""

import json
import logging
import os
import re
import shutil
from contextlib import contextmanager

from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.common.bidi.browsing_context import BrowsingContext
from selenium.webdriver.common.bidi.input import Input
from selenium.webdriver.common.bidi.script import Script
from selenium.webdriver.common.bidi.session import Session
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.needs import missing
from tests.servers import running, wait_for

PATIENCE_SECONDS = 45
# Or Firefox calls on Mozilla's servers as it starts.
LOOPBACK_ONLY = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'

logging.getLogger("websocket").setLevel(logging.CRITICAL)  # It takes Firefox's end for an error.


class Firefox:
    def __init__(self, connection, width, height):
        self.version = Session(connection).new({})["capabilities"]["browserVersion"]
        self.tabs = BrowsingContext(connection)
        self.script, self.input = Script(connection), Input(connection)
        self.tab = self.tabs.create(type="tab")
        self.tabs.set_viewport(self.tab, {"width": width, "height": height})

    def open(self, url):
        self.tabs.navigate(self.tab, url, wait="complete")

    def evaluate(self, expression):
        text = f"JSON.stringify(({expression}) ?? null)"
        answer = self.script.evaluate(text, {"context": self.tab}, await_promise=False)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        """Takes one input source of the WebDriver standard, with its actions."""
        self.input.perform_actions(self.tab, [source])


class WebKit:
    def __init__(self, driver, width, height):
        self.driver, self.version = driver, driver.capabilities["browserVersion"]
        bars = self.evaluate("outerHeight - innerHeight")
        driver.set_window_rect(0, 0, width, height + bars)

    def open(self, url):
        self.driver.get(url)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return ({expression})")

    def perform(self, source):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": [source]})


@contextmanager
def firefox(folder, width, height):
    """Debian has no geckodriver, so this speaks WebDriver BiDi to Firefox itself."""
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        missing("the game in Firefox needs `firefox-esr` or `firefox` on PATH")
    log, profile = folder / "firefox.log", folder / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(LOOPBACK_ONLY)
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with running(command, log, env=os.environ | {"HOME": str(folder)}):
        address = wait_for(lambda: re.search(r"(ws://\S+)\n", log.read_text()), "Firefox")[1]
        connection = WebSocketConnection(f"{address}/session", PATIENCE_SECONDS, interval=0.01)
        yield Firefox(connection, width, height)  # The connection ends with the process.


@contextmanager
def webkit(folder, width, height):
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    if not (program := shutil.which("WebKitWebDriver")) or not shutil.which("Xvfb"):
        missing("the game in WebKit needs `WebKitWebDriver` and `Xvfb` on PATH")
    with Display(size=(width + 200, height + 200), manage_global_env=False) as screen:
        env = screen.env() | {"HOME": str(folder), "GDK_BACKEND": "x11"}
        log = str(folder / "webkit.log")
        service = webdriver.WebKitGTKService(program, log_output=log, env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            yield WebKit(driver, width, height)


ENGINES = {"firefox": firefox, "webkit": webkit}
