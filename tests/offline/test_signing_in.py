"""Signing in with the service worker installed, which passes the forms on."""

from playwright.sync_api import expect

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
