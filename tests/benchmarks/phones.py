from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.driver import PHONE, QUIET, Table, find_chromium
from tests.offline.server import Server


@contextmanager
def phones(folder):
    """A running site, and a way to open it in Chromium at a phone's size."""
    server = Server(folder)
    server.start()
    with server.running, sync_playwright() as playwright:
        # An emulated GPU would take the cores from the page.
        flags = [*QUIET, "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)

        def phone(**options):
            return Table(browser.new_context(base_url=server.url, **PHONE, **options).new_page())

        yield server, phone
