"""Browsers, for whichever `site` the test's folder provides."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import DESKTOP, PHONE, QUIET, Table, find_chromium
from tests.browser.reuse import WatchedPage, wipe
from tests.needs import missing

# Requests that pass through a service worker cannot be intercepted.
PLAIN = DESKTOP | {"service_workers": "block"}
# No test measures speed, so a wait is long enough for a busy machine.
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # The shell builds no window for each new context, which halves the cost of opening one.
        chromium = shutil.which("chromium-headless-shell") or find_chromium(playwright)
        if not chromium:
            missing(
                "browser tests need `chromium` on PATH or `.venv/bin/playwright install chromium`"
            )
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET, "--disable-gpu"])


@pytest.fixture
def spare_tabs():
    """Wiped tabs by kind. Only where tests share a site does a folder keep any."""


@pytest.fixture
def new_table(browser, site, spare_tabs, request):
    """Opens a browser, or a tab beside another. A script error or a CSP report fails.

    It is an earlier test's, wiped, unless it has options of its own or is to be `fresh`.
    """
    opened, faults, failed_before = [], [], request.session.testsfailed
    motion = "no-preference" if request.node.get_closest_marker("motion") else "reduce"

    def note_error(error):
        faults.append(error)

    def note_policy_report(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_table(beside=None, fresh=False, **options):
        options = PLAIN | options
        viewport, kind = options.pop("viewport"), None
        if spare_tabs is not None and options.keys() <= {*PLAIN, *PHONE}:
            kind = site.url, *sorted(options.items())
        if beside:
            page = beside.page.context.new_page()
        elif kind and not fresh and (page := spare_tabs.pop(kind, None)):
            page.set_viewport_size(viewport)
            page.emulate_media(reduced_motion=motion)
        else:
            usual = {"base_url": site.url, "viewport": viewport, "reduced_motion": motion}
            page = browser.new_context(**usual | options).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", note_error)
        page.on("console", note_policy_report)
        table = Table(WatchedPage(page))
        if not beside:
            opened.append((kind, table.page))
        return table

    yield new_table
    has_passed = request.session.testsfailed == failed_before
    for kind, watched in opened:
        page = watched.page
        page.remove_listener("pageerror", note_error)
        page.remove_listener("console", note_policy_report)
        if has_passed and kind and watched.is_reusable and kind not in spare_tabs:
            wipe(page)
            spare_tabs[kind] = page
        else:
            page.context.close()
    assert faults == []


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def phone(new_table):
    return new_table(**PHONE)
