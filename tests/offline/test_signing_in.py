"""Signing in with the service worker installed, which passes the forms on."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.hands import WON, token_for


def send(page, field, text):
    page.fill(field, text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_back_shows_each_form_again(site, visitor, email):
    page = visitor.page
    page.goto("/en/sign-in/")
    send(page, "#email", "a@gmаil.com")
    expect(page.locator("#problem")).to_contain_text("a@gm[а]il.com")
    page.wait_for_load_state()
    page.keyboard.press("Control+a")
    assert page.evaluate("String(getSelection())") == "a@gmаil.com"
    send(page, "#email", email)
    page.evaluate("history.back()")
    expect(page.locator("#email")).to_be_visible()
    page.go_forward()

    send(page, "#code", "00000000")
    send(page, "#code", site.site.printed_letter(email)[1])
    expect(page.locator(".who")).to_have_text(email)
    page.evaluate("history.back()")
    expect(page.locator(".who")).to_be_hidden()
    expect(page.get_by_text("You are already signed in")).to_be_visible()
    assert site.site.log.read_text().count(f"To: {email}") == 1


def test_the_asking_page_comes_to_offer_its_wins_to_a_mail_apps_browser(
    site, visitor, new_table, email
):
    page, mail_app = visitor.page, new_table()
    page.goto("/en/sign-in/")
    csrf = page.locator("[name=csrfmiddlewaretoken]").input_value()
    win = {"token": token_for(WON), "csrfmiddlewaretoken": csrf}
    assert page.request.post("/en/freecell/results/", form=win).status == 204
    send(page, "#email", email)
    mail_app.page.goto(site.site.printed_letter(email)[0])
    mail_app.page.get_by_role("button", name="Sign in").click()
    page.locator("[data-action=join-wins]").click()
    expect(page.get_by_text("Your wins are safe in the account")).to_be_visible()
    mail_app.page.reload()
    assert mail_app.stat("wins") == 1


def test_with_the_site_out_of_reach_each_form_and_download_keeps_its_page(site, new_table, email):
    site.start()
    page = new_table(**PHONE, service_workers="allow").page
    page.goto("/en/sign-in/")  # Before any table, which would have installed the worker.
    page.wait_for_function("() => navigator.serviceWorker.controller")
    send(page, "#email", email)
    send(page, "#code", site.site.printed_letter(email)[1])
    page.goto("/en/profile/delete/")
    with page.expect_download() as download:
        page.get_by_text("Download my data").click()
    assert email in download.value.path().read_text()
    solver = page.context.new_page()
    solver.goto("/en/solver/")

    site.stop()
    for tab, pressed in [
        (page, "a[href*='/data/']"),
        (page, ".danger"),
        (solver, "[name=solve]"),
    ]:
        expect(solver.locator("#unsent")).to_be_hidden()
        tab.locator(pressed).click(no_wait_after=True)
        expect(tab.locator(f":has({pressed}) + #unsent")).to_be_in_viewport()
    site.start()
    page.locator(".danger").click()
    expect(page.get_by_text("All your data has been deleted.")).to_be_visible()


def test_with_no_worker_and_no_network_a_form_keeps_its_page(site, phone, email):
    site.start()
    phone.page.goto("/en/sign-in/")
    phone.page.context.set_offline(True)
    phone.page.fill("#email", email)
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#unsent")).to_be_in_viewport()
    expect(phone.page.locator("#email")).to_have_value(email)


def test_an_iphones_icon_is_told_of_its_own_storage_and_to_type_the_code(site, new_table, email):
    site.start()
    for is_icon in (False, True):
        page = new_table(**PHONE, fresh=True).page
        page.add_init_script(f"navigator.standalone = {int(is_icon)}")
        page.goto("/en/profile/")
        expect(page.get_by_text("apart from Safari’s")).to_be_visible(visible=is_icon)
    page.goto("/en/sign-in/")
    send(page, "#email", email)
    expect(page.get_by_text("Type the code here.")).to_be_visible()
    expect(page.locator("#code")).to_be_focused()
