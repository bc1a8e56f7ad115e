import os
import signal

import pytest
from playwright.sync_api import expect

from freecell_site.publishing.models import ANNOUNCEMENT_LENGTH
from tests.browser.driver import PHONE
from tests.offline.server import await_stored
from tests.servers import running_site

pytestmark = pytest.mark.xdist_group("publishing")  # Or each worker starts the site.
NEWS = ("Щиро вітаємо всіх зі святами! " * 4)[: ANNOUNCEMENT_LENGTH - 1] + "!"
PASTE = """(text) => { const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    id_text.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })); }"""
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """Its own, since an announcement would show in other tests' pages."""
    with running_site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="module")
def admins_cookies(browser, site):
    with browser.new_context(locale="en", service_workers="block") as context:
        page = context.new_page()
        page.goto(site.manage("make_admin", "admin@example.com").split()[-1])
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url("**/admin/")
        return context.cookies()


@pytest.fixture
def admin(new_table, admins_cookies):
    page = new_table(locale="en").page
    page.context.add_cookies(admins_cookies)
    return page


def test_the_admin_works_under_the_content_security_policy(admin):
    admin.goto("/admin/")
    admin.get_by_role("link", name="Distributions").click()
    admin.get_by_role("button", name="Recompute now").click()
    expect(admin.locator(".messagelist")).to_contain_text("has been queued")


def test_the_editor_previews_and_holds_back_a_text_that_would_be_lost(admin):
    admin.goto("/admin/freecell_site/article/add/")
    admin.select_option("[name=language]", "en")
    admin.fill("[name=text]", "я" * 50_000)
    admin.click("[name=_save]")
    expect(admin.locator("#too-large")).to_be_in_viewport()
    picture = "data:image/png;base64," + "A" * 200_000
    admin.locator("[name=text]").clear()
    expect(admin.locator("#no-pictures")).to_be_hidden()
    admin.evaluate(PASTE, f"Free ![]({picture})the **Aces**.![][a]\n[a]: <{picture}>")
    expect(admin.locator("#no-pictures")).to_be_visible()
    with admin.expect_popup() as preview:
        admin.click("[name=_preview]")
    expect(preview.value.locator(".article strong")).to_have_text("Aces")
    expect(admin.locator("[name=text]")).to_have_value("Free the **Aces**.\n")


def test_an_article_outlasts_its_writers_session(admin, site):
    text = "\nПерший рядок.\n\nДругий."
    admin.goto("/admin/freecell_site/article/add/")
    admin.fill("[name=title]", "Поради")
    admin.select_option("[name=language]", "uk")
    admin.fill("[name=text]", text)
    admin.context.clear_cookies()
    admin.click("[name=_save]")
    expect(admin.locator("[name=text]")).to_have_value(text)
    other = admin.context.new_page()
    other.goto(site.manage("make_admin", "admin@example.com").split()[-1])
    other.get_by_role("button", name="Sign in").click()
    other.wait_for_url("**/admin/")
    admin.get_by_role("button", name="Back to the form").click()
    expect(admin.locator("#id_text")).to_have_value(text)
    admin.click("[name=_save]")
    expect(admin.locator(".messagelist")).to_contain_text("was added")


def test_an_announcement_keeps_clear_of_the_game_and_stays_closed(admin, new_table):
    admin.goto("/admin/freecell_site/announcement/add/")
    admin.fill("[name=text]", NEWS)
    admin.select_option("[name=language]", "uk")
    admin.fill("[name=ends_on]", "9999-12-31")
    admin.click("[name=_save]")
    expect(admin.locator(".field-state")).to_have_text("Showing")

    table = new_table(**SMALL).open("/uk/freecell/1/")
    page, note = table.page, table.page.locator("#announcement")
    expect(table.banner("welcome")).to_be_visible()
    expect(note).to_be_hidden()
    page.evaluate("localStorage['solitaire.prefers.knows-moves'] = 'yes'")
    table.reload()
    expect(note).to_be_in_viewport(ratio=1)
    places = "all => all.map(one => one.getBoundingClientRect().toJSON())"
    cards = page.locator("[data-card], [data-action=undo]")
    before = cards.evaluate_all(places)
    assert max(box["bottom"] for box in before[:-1]) <= note.bounding_box()["y"]
    page.context.set_offline(True)
    note.get_by_role("button").tap()
    expect(note).to_be_hidden()
    assert cards.evaluate_all(places) == before
    page.context.set_offline(False)
    table.reload()
    expect(note).to_have_count(0)

    # On a slow link it shows until the table's script brings the welcome.
    newcomer, held = new_table(**SMALL, fresh=True), []
    newcomer.page.route("**/games/main.*", lambda route: held.append(route))
    newcomer.page.goto("/uk/freecell/1/", wait_until="commit")
    expect(newcomer.banner("announcement")).to_have_attribute("data-passing", "")
    held.pop().continue_()
    expect(newcomer.banner("announcement")).not_to_have_attribute("data-passing", "")
    expect(newcomer.tap("6S").banner("announcement")).to_be_visible()

    plain = new_table(**SMALL, java_script_enabled=False).open("/uk/freecell/1/").page
    plain.locator("#announcement button").tap()
    expect(plain.locator("#announcement")).to_have_count(0)
    expect(plain.locator("[data-table]")).to_have_attribute("data-hand", "1")


def test_stored_pages_get_the_news_when_the_site_answers(admin, site, new_table):
    table = await_stored(new_table(**SMALL, service_workers="allow").open("/en/freecell/1/"))
    page = table.tap("6S").page
    for model, fields in [
        ("article", {"title": "Late tips", "text": "Wait."}),
        ("announcement", {"text": "<Late> news", "link": "/en/golf/", "ends_on": "9999-12-31"}),
    ]:
        admin.goto(f"/admin/freecell_site/{model}/add/")
        admin.select_option("[name=language]", "en")
        for name, value in fields.items():
            admin.fill(f"[name={name}]", value)
        if model == "article":
            admin.check("[name=is_published]")
        admin.click("[name=_save]")
        expect(admin.locator(".messagelist")).to_contain_text("was added")

    guides = page.context.new_page()
    os.killpg(site.group, signal.SIGSTOP)
    try:
        page.reload()
        guides.goto(f"{site.url}/en/guides/")
        expect(guides.locator("[data-articles]")).to_be_attached()
    finally:
        os.killpg(site.group, signal.SIGCONT)
    expect(guides.get_by_role("link", name="Late tips")).to_be_visible()
    for tab in (page, guides):
        expect(tab.get_by_role("link", name="<Late> news")).to_have_attribute("href", "/en/golf/")
    guides.locator("#announcement button").tap()
    expect(table.reload().banner("announcement")).to_be_hidden()
