import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_install_is_offered_only_where_the_browser_offers_it(phone):
    button = phone.open().control("install")
    phone.page.locator(".games summary").tap()
    expect(button).to_be_hidden()
    phone.page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
            { prompt: () => window.prompted = true }))"""
    )
    button.click()
    assert phone.page.evaluate("window.prompted")
    expect(button).to_be_hidden()


def test_chromium_finds_the_site_installable(phone):
    manifest = phone.open("/uk/freecell/").cdp.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Пасьянс")


@pytest.mark.parametrize("language", ["uk", "en"])
def test_the_guide_reads_on_a_small_phone_without_javascript(new_table, language):
    small = PHONE | {"viewport": {"width": 320, "height": 568}, "java_script_enabled": False}
    page = new_table(**small).open(f"/{language}/freecell/").page
    page.locator('.contents [href="#questions"]').click()
    expect(page.locator("#questions")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
