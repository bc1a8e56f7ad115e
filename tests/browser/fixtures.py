"""Browsers, for whichever `site` the test's folder provides."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import DESKTOP, PHONE, QUIET, Table, find_chromium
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
def new_table(browser, site, request):
    """Opens a new browser, or a tab beside another. A script error or a CSP report fails."""
    contexts, faults = [], []
    motion = "no-preference" if request.node.get_closest_marker("motion") else "reduce"
    usual = PLAIN | {"reduced_motion": motion}

    def note_policy_report(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_table(beside=None, **options):
        if not beside:
            contexts.append(browser.new_context(base_url=site.url, **(usual | options)))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note_policy_report)
        return Table(page)

    yield new_table
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def phone(new_table):
    return new_table(**PHONE)
