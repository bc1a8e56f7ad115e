"""What staff can do for a player who writes "I lost my wins"."""

from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from accounts.models import RESTORE_DAYS, Player, RestoreLink, SignIn, User
from accounts.sign_in import sign_in_codes
from accounts.tasks import prune
from freecell_site.lib.hashing import keyed_hashes
from tests.hands import WON
from tests.markup import Page
from tests.staff import confirm, owners_browser, staff_browser
from tests.together import at_once

pytestmark = pytest.mark.django_db
DEAD = "This link no longer works"


@pytest.fixture
def staff():
    return owners_browser()


@pytest.fixture
def guest(finish):
    """Has one win, in `client`."""
    finish(WON)
    return Player.objects.get()


def question(staff, guest):
    return Page(staff.get(f"/admin/accounts/player/{guest.pk}/restore/"))


def links(page):
    return {url.text.split("/")[3]: url.text for url in page.all(".to-copy")}


@pytest.fixture
def link(staff, guest):
    return links(confirm(staff, question(staff, guest)))["en"]


def opened(link):
    browser = Client()
    browser.get(link)
    return browser


def record(browser):
    page = Page(browser.get("/en/profile/"))
    return page.stat("wins"), page.stat("xp")


def history():
    return list(LogEntry.objects.order_by("pk").values_list("change_message", flat=True))


class TestIssuing:
    def test_it_is_confirmed_logged_and_safe_to_send_twice(self, staff, guest):
        page = Page(staff.get(f"/admin/accounts/player/{guest.pk}/change/"))
        asked = Page(staff.get(page.one("a[href$='/restore/']")["href"]))
        assert not RestoreLink.objects.exists()
        first, second = (links(confirm(staff, asked)) for _ in range(2))
        assert (first, sorted(first), history()) == (
            second,
            ["en", "uk"],
            ["Issued a restore link."],
        )
        assert first["en"].partition("key=")[2] not in str(RestoreLink.objects.values().get())
        assert Page(Client().get(first["uk"])).text("h1") == "Поверніть свої ігри"

    def test_a_new_link_ends_the_old_one(self, staff, guest):
        asked = question(staff, guest)
        old = links(confirm(staff, asked))["en"]
        new = links(confirm(staff, question(staff, guest)))["en"]
        assert links(confirm(staff, asked)) == {}
        assert Page(Client().post(old)).text("h1") == DEAD
        assert Client().post(new).status_code == 302

    def test_it_needs_its_own_right(self, guest):
        assert question(staff_browser("view_player"), guest).status == 403
        assert question(staff_browser("view_player", "restore_guest"), guest).status == 200

    def test_an_account_gets_no_link(self, staff):
        player = Player.objects.create(user=User.objects.create_user("ann@example.com"))
        staff.post(f"/admin/accounts/player/{player.pk}/restore/", {"seed": "1"})
        assert not RestoreLink.objects.exists()


class TestRestoring:
    def test_it_survives_a_scanner_and_serves_one_browser(self, link, client):
        scanner, phone, other = (opened(link) for _ in range(3))
        assert "Your games are back" in Page(phone.post(link, follow=True)).text(".message")
        assert Page(other.post(link)).text("h1") == Page(other.get(link)).text("h1") == DEAD
        assert [record(one)[0] for one in (scanner, phone, other, client)] == [0, 1, 0, 1]
        assert phone.get(link).url == "/en/profile/"
        assert history() == ["Issued a restore link.", "The link was used."]

    def test_the_browser_keeps_its_own_wins_though_the_first_answer_is_lost(self, link, finish):
        phone = opened(link)
        finish(WON, browser=phone)
        cookie = phone.cookies["guest"].value
        phone.post(link)
        phone.cookies["guest"] = cookie
        assert Page(phone.get(link)).one("main form button")
        phone.post(link)
        assert record(phone) == (2, 780 + 780 // 4)
        assert len(history()) == 2

    def test_a_sign_in_under_way_still_brings_the_browsers_wins(self, link, guest):
        phone = opened(link)
        phone.post("/en/sign-in/", {"email": "ann@example.com"})
        phone.post(link)
        assert SignIn.objects.get().guest_key == guest.guest_key

    def test_a_signed_in_browser_adds_them_to_the_account(self, link, finish):
        phone = opened(link)
        phone.force_login(User.objects.create_user("ann@example.com"))
        finish(WON, browser=phone)
        assert "ann@example.com" in Page(phone.get(link)).text("main")
        assert [phone.post(link).url for _ in range(2)] == ["/en/profile/"] * 2
        assert record(phone) == (2, 780 + 780 // 4)

    def test_the_earlier_browser_is_told_that_they_joined_an_account(self, link, visit):
        phone = opened(link)
        phone.force_login(User.objects.create_user("ann@example.com"))
        phone.post(link)
        assert "safe in your account" in visit("/en/profile/").text("[data-notice=moved]")

    def test_staff_who_try_it_take_nothing(self, staff, link):
        assert "Send it to the player" in Page(staff.post(link)).text("main")
        assert RestoreLink.objects.get().is_unused

    def test_it_never_opens_the_account_that_the_guest_has_joined(self, link, client):
        client.force_login(User.objects.create_user("ann@example.com"))
        assert record(client)[0] == 1
        phone = opened(link)
        assert (Page(phone.post(link)).text("h1"), record(phone)[0]) == (DEAD, 0)

    @pytest.mark.parametrize("typed", ["{code}", " {dashed}\u200e", "{link} "])
    def test_its_code_can_be_typed_where_no_link_opens(self, staff, guest, typed):
        page, icon = confirm(staff, question(staff, guest)), Client()
        code = page.text("[data-code]")
        assert Page(icon.get("/uk/profile/")).text("#home-screen a") in page.text()
        assert Page(icon.get("/en/profile/restore/")).one("form[method=get] [name=key]")
        key = typed.format(code=code, dashed=code.replace(" ", "-"), link=links(page)["en"])
        assert DEAD not in icon.get("/en/profile/restore/", {"key": key}).text
        icon.post("/en/profile/restore/", query_params={"key": key})
        assert record(icon) == (1, 780)

    def test_a_link_of_an_earlier_release_still_works(self, link):
        key = "0123456789abcdef" * 2 + "01234567"
        RestoreLink.objects.update(link_hash=keyed_hashes("accounts.restore", key)[0])
        (browser := opened(old := f"/en/profile/restore/?key={key}")).post(old)
        assert record(browser) == (1, 780)

    def test_it_expires_and_is_pruned(self, link, monkeypatch):
        later = timezone.now() + timedelta(RESTORE_DAYS)
        monkeypatch.setattr(timezone, "now", lambda: later)
        assert Page(Client().post(link)).text("h1") == DEAD
        prune()
        assert not RestoreLink.objects.exists()

    @pytest.mark.parametrize("key", ["", "%00", "ключ"])
    def test_a_broken_link_says_whom_to_ask(self, visit, settings, key):
        settings.CONTACT_EMAIL = "help@example.com"
        assert "help@example.com" in visit(f"/en/profile/restore/?key={key}").text("main")

    @pytest.mark.django_db(transaction=True)
    def test_of_two_browsers_at_once_one_gets_it(self, link):
        phones = [opened(link) for _ in range(2)]
        at_once(*(lambda phone=phone: phone.post(link) for phone in phones))
        assert sorted(record(phone)[0] for phone in phones) == [0, 1]


class TestChangingAnAddress:
    @pytest.fixture
    def ann(self, client, finish):
        client.force_login(user := User.objects.create_user("ann@example.com"))
        finish(WON)
        return user

    def ask(self, staff, user, email):
        return Page(staff.post(f"/admin/accounts/user/{user.pk}/email/", {"email": email}))

    def test_it_is_confirmed_logged_and_safe_to_send_twice(self, staff, ann, visit):
        sign_in_codes.issue(email=ann.email, language="en", origin="", next_path="/")
        asked = self.ask(staff, ann, " New@Example.com ")
        assert "ann@example.com will become new@example.com" in asked.text()
        assert visit("/en/profile/").text(".who") == "ann@example.com"
        for _ in range(2):
            assert "address is new@example.com" in confirm(staff, asked).text(".messagelist")
        assert not visit("/en/profile/").one(".who"), "It may be the mailbox's thief"
        assert User.objects.get(player__results__won=True).email == "new@example.com"
        assert history() == ["Changed the email address from ann@example.com to new@example.com."]
        assert not SignIn.objects.exists()

    @pytest.mark.parametrize(
        ("email", "why"), [("ADMIN@example.com", "Another account"), ("ann", "does not look like")]
    )
    def test_what_is_refused_stays_in_the_box(self, staff, ann, email, why):
        page = self.ask(staff, ann, email)
        assert why in page.text(".errorlist")
        assert page.one("[name=email]")["value"] == email

    def test_an_admin_who_changes_their_own_stays_in_the_admin(self, staff):
        own = User.objects.get(is_superuser=True)
        assert (
            "is slip@example.com" in confirm(staff, self.ask(staff, own, "slip@example.com")).text()
        )
        assert staff.get("/admin/").status_code == 200

    def test_it_needs_its_own_right(self, ann):
        assert self.ask(staff_browser("change_user"), ann, "a@example.com").status == 403
        helper = staff_browser("view_user", "change_email")
        assert self.ask(helper, ann, "a@example.com").status == 200

    def test_deleting_the_account_leaves_no_old_address(self, staff, ann, client):
        for email in ("second@example.com", "third@example.com"):
            confirm(staff, self.ask(staff, ann, email))
        assert len(history()) == 2
        client.force_login(User.objects.get(pk=ann.pk))
        client.post("/en/profile/delete/", {"owner": "third@example.com"})
        assert history() == []
