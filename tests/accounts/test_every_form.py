"""Every form on the site may be sent twice, reloaded and gone Back to."""

import re
from collections import Counter

import pytest
from django.core import mail

from accounts.models import Player, SignIn, User
from accounts.players import current_player
from games.engine.notation import write_board
from games.models import Result, Search
from games.state import tokens
from stats.models import Distribution
from tests.accounts import test_lost_wins, test_second_factor, test_second_press
from tests.accounts.forms import Browser, filled, first_answer_kept
from tests.hands import BEGUN, HAND_2_WIN, WON, played, token_for
from tests.markup import Page
from tests.servers import ROOT, read_letter
from tests.site.admin import test_unranking
from tests.site.publishing import test_announcements, test_unsaved
from tests.stats.circles import test_membership
from tests.stats.circles import test_second_press as circles

pytestmark = pytest.mark.usefixtures("tasks_run_at_once")
EMAIL, CODE_PAGE, DELETE = "a@example.com", "/en/sign-in/code/", "/en/profile/delete/"
ACCOUNT = "/en/profile/"


@pytest.fixture
def visitor():
    return Browser()


def ask(visitor, email=EMAIL):
    visitor.post(*filled(visitor.open("/en/sign-in/"), email=email))
    return read_letter(mail.outbox[-1].body)


def sign_in(visitor, email=EMAIL):
    visitor.send(filled(visitor.open(ask(visitor, email)[0])))


def table_form(visitor, play, selector="#game", **pressed):
    return filled(visitor.open("/en/freecell/1/"), selector, token=token_for(play), **pressed)


def win(visitor):
    visitor.post(*table_form(visitor, WON))


def messages_after(visitor, answer):
    page = visitor.open(answer["Location"])
    return [one.text for one in page.all("main > .message, [data-banner=message]")]


def is_kept_for_back(answer):
    """Otherwise Back to a post's answer is the browser's own error page."""
    return answer["Cache-Control"] == "private, no-cache" and "Cookie" not in answer["Vary"]


class TestAsking:
    def test_one_email_goes_and_its_code_works(self, visitor, twice):
        answer = twice(visitor, filled(visitor.open("/en/sign-in/"), email=EMAIL))
        (email,) = mail.outbox
        page = visitor.open(answer["Location"])
        assert Page(visitor.send(filled(page, code=read_letter(email.body)[1]))).one(".who")

    @pytest.mark.django_db
    def test_many_presses_reach_no_rate_limit(self, visitor):
        form = filled(visitor.open("/en/sign-in/"), email=EMAIL)
        assert [visitor.post(*form).status_code for _ in range(5)] == [302] * 5

    @pytest.mark.django_db
    def test_send_it_again_and_a_corrected_email_address_do_send(self, visitor):
        url, fields = filled(visitor.open("/en/sign-in/"))
        for email in ("typo@example.com", EMAIL):
            visitor.post(url, fields | {"email": email})
        ask(visitor)
        assert [one.to for one in mail.outbox] == [["typo@example.com"], [EMAIL], [EMAIL]]

    def test_with_the_broker_down_no_press_claims_an_email(self, visitor, twice, monkeypatch):
        monkeypatch.setattr("accounts.views.login.publish", lambda *arguments: False)
        answer = twice(visitor, filled(visitor.open("/en/sign-in/"), email=EMAIL))
        assert (answer.status_code, is_kept_for_back(answer)) == (503, True)


class TestWrongCode:
    def test_it_costs_one_try(self, visitor, twice):
        ask(visitor)
        answer = twice(visitor, filled(visitor.open(CODE_PAGE), code="00000000"))
        assert "Tries left: 4" in answer.text
        assert is_kept_for_back(answer)

    @pytest.mark.django_db
    def test_back_to_an_earlier_one_costs_none(self, visitor):
        ask(visitor)
        forms = [filled(visitor.open(CODE_PAGE), code=digit * 8) for digit in "010"]
        assert "Tries left: 3" in [visitor.post(*form) for form in forms][-1].text

    def test_the_right_one_at_the_last_try_signs_in(self, visitor, twice):
        _, code = ask(visitor)
        SignIn.objects.update(code_tries=4)
        twice(visitor, filled(visitor.open(CODE_PAGE), code=code))
        assert visitor.open("/en/profile/").one(".who")


class TestJoining:
    def test_the_wins_are_sent_once(self, visitor, twice):
        win(visitor)
        mail_app = Browser()
        mail_app.send(filled(mail_app.open(ask(visitor)[0])))
        answer = twice(visitor, filled(visitor.open(CODE_PAGE), "[action$='join/']"))
        assert "Your wins are safe in the account" in visitor.open(answer.url).text()
        assert mail_app.open("/en/profile/").stat("wins") == 1


class TestOldSignInPages:
    @pytest.mark.django_db
    @pytest.mark.parametrize("way", ["link", "code"])
    def test_they_lead_to_the_profile_once_signed_in(self, visitor, way):
        email_form = filled(visitor.open("/en/sign-in/"), email=EMAIL)
        link, code = ask(visitor)
        forms = {
            "link": filled(visitor.open(link)),
            "code": filled(visitor.open(CODE_PAGE), code=code),
        }
        visitor.post(*forms[way])
        pages = [Page(visitor.send(form)) for form in (forms[way], forms["code"], email_form)]
        pages += [visitor.open(url) for url in (CODE_PAGE, forms[way][0])]
        assert [page.text(".who") for page in pages] == [EMAIL] * 5
        assert "already signed in" in visitor.open("/en/sign-in/").text()

    @pytest.mark.django_db
    def test_a_reload_after_a_lost_answer_still_has_the_button(self, visitor):
        link, _ = ask(visitor)
        Browser(visitor).post(*filled(visitor.open(link)))
        assert Page(visitor.send(filled(visitor.open(link)))).text(".who") == EMAIL


@pytest.mark.django_db
class TestLostAnswer:
    """The connection drops just after the server has signed the browser in."""

    def lose(self, visitor, way):
        win(visitor)
        link, code = ask(visitor)
        page = visitor.open(link if way == "link" else CODE_PAGE)
        Browser(visitor).post(*filled(page, code=code))
        return code

    @pytest.mark.parametrize("way", ["link", "code"])
    def test_the_code_page_says_so_and_the_code_finishes_it(self, visitor, way):
        code = self.lose(visitor, way)
        assert "not signed in to it here" in visitor.open("/en/profile/").text("[data-notice]")
        assert "I already have a code" in visitor.open("/en/sign-in/").text()
        page = visitor.open(CODE_PAGE)
        assert "has not finished" in page.text("[data-state=interrupted]")
        wrong = Page(visitor.send(filled(page, code="00000000"))).text("#problem")
        assert wrong == "That code is not right. Tries left: 4."
        assert Page(visitor.send(filled(page, code=code))).stat("wins") == 1
        assert not visitor.open("/en/sign-in/progress/").one("[data-state=interrupted]")

    @pytest.mark.parametrize("way", ["link", "code"])
    def test_five_wrong_codes_still_end_it(self, visitor, way):
        code = self.lose(visitor, way)
        page = visitor.open(CODE_PAGE)
        for typed in [*(digit * 8 for digit in "01234"), code]:
            answer = visitor.send(filled(page, code=typed))
        assert "can no longer be used" in answer.text

    def test_a_browser_whose_tries_cannot_be_counted_gets_none(self, visitor):
        code = self.lose(visitor, "code")
        page = visitor.open(CODE_PAGE)
        del visitor.cookies["sessionid"]
        assert "can no longer be used" in visitor.send(filled(page, code=code)).text

    def test_another_browser_gets_nothing(self, visitor):
        code = self.lose(visitor, "code")
        ask(other := Browser(), "other@example.com")
        assert "not right" in other.send(filled(other.open(CODE_PAGE), code=code)).text


class TestSigningOut:
    def test_it_is_said_once(self, visitor, twice):
        sign_in(visitor)
        answer = twice(visitor, filled(visitor.open("/en/profile/"), "[action$='sign-out/']"))
        assert messages_after(visitor, answer) == ["You are signed out."]
        assert not visitor.open("/en/profile/").one(".who")

    def test_of_all_devices(self, visitor, twice):
        laptop, stranger = Browser(), Browser()
        sign_in(stranger, "b@example.com")
        sign_in(laptop)
        sign_in(visitor)
        unused_link = ask(Browser())[0]
        form = filled(visitor.open(ACCOUNT), "[action$='sign-out/']", everywhere="")
        answer = twice(visitor, form)
        assert messages_after(visitor, answer) == ["You are signed out of all devices."]
        who = [bool(one.open("/en/profile/").one(".who")) for one in (visitor, laptop, stranger)]
        assert who == [False, False, True]
        assert laptop.cookies["account"].value.startswith("0."), "Its page hides their games"
        assert "send you a new one" in laptop.open(unused_link).text()

    @pytest.mark.django_db
    def test_a_session_that_has_ended_does_not_claim_to_end_the_others(self, visitor):
        sign_in(visitor)
        form = filled(visitor.open(ACCOUNT), "[action$='sign-out/']", everywhere="")
        del visitor.cookies["sessionid"]
        assert "sign in first" in Page(visitor.send(form)).text(".message")

    @pytest.mark.django_db
    def test_opening_its_url_signs_nobody_out(self, visitor):
        sign_in(visitor)
        assert visitor.open("/en/sign-out/").text(".who") == EMAIL


class TestDeleting:
    @pytest.fixture(params=["user", "guest"])
    def form(self, request, visitor):
        win(visitor)
        visitor.open("/en/solver/?hand=1")
        if request.param == "user":
            sign_in(visitor)
        self.account = User.objects.values_list("pk", flat=True).first() or 0
        return filled(visitor.open(DELETE))

    def assert_cleared(self, visitor, answer):
        assert messages_after(visitor, answer) == ["All your data has been deleted."]
        assert set(visitor.cookies) <= {"csrftoken", "language", "account"}
        assert re.fullmatch(rf"0\.{self.account}\.\d{{13}}\.1", visitor.cookies["account"].value)
        assert [model.objects.count() for model in (User, Player, Result)] == [0, 0, 0]

    def test_it_says_deleted_and_clears_the_browser(self, visitor, twice, form):
        self.assert_cleared(visitor, twice(visitor, form))

    @pytest.mark.django_db
    def test_so_does_a_reload_after_a_lost_answer(self, visitor, form):
        Browser(visitor).post(*form)
        self.assert_cleared(visitor, visitor.get(DELETE))

    @pytest.mark.django_db
    def test_back_says_deleted_and_spares_a_new_game(self, visitor, form):
        visitor.send(form)
        back = visitor.get(DELETE)
        assert messages_after(visitor, back) == ["All your data has been deleted."]
        assert "account" not in back.cookies

    @pytest.mark.django_db
    def test_a_late_second_press_does_not_erase_the_browser_anew(self, visitor, form):
        first = visitor.post(*form).cookies["account"].value
        assert visitor.post(*form).cookies["account"].value == first

    @pytest.mark.django_db
    def test_a_request_that_crossed_with_it_does_not_take_the_erasure_back(self, visitor, form):
        in_flight = Browser(visitor)
        erasure = visitor.post(*form).cookies["account"].value
        late = in_flight.get("/en/solved/").cookies.get("account")
        assert late is None or late.value == erasure

    @pytest.mark.django_db
    def test_the_next_account_is_not_marked_as_erased(self, visitor, form):
        visitor.send(form)
        _, left, left_at, _ = visitor.cookies["account"].value.split(".")
        sign_in(visitor, "b@example.com")
        assert visitor.cookies["account"].value == f"{User.objects.get().pk}.{left}.{left_at}"

    @pytest.mark.django_db
    def test_an_old_form_spares_a_new_record(self, visitor, form):
        visitor.send(form)
        win(visitor)
        assert "Delete all your data?" in visitor.send(form).text
        assert Result.objects.count() == 1

    @pytest.mark.django_db
    def test_a_second_device_is_cleared_too(self, visitor):
        sign_in(visitor)
        sign_in(laptop := Browser())
        self.account = User.objects.get().pk
        form = filled(visitor.open(DELETE))
        laptop.send(filled(laptop.open(DELETE)))
        self.assert_cleared(visitor, visitor.post(*form))


class TestTable:
    def last_move(self, visitor):
        card, pile = HAND_2_WIN[-1]
        return table_form(visitor, played(2, HAND_2_WIN[:-1]), picked=card, pile=pile)

    def test_a_move_is_made_once(self, visitor, twice):
        answer = twice(visitor, table_form(visitor, BEGUN, picked="9C", pile="c2"))
        assert (Page(answer).stat("moves"), is_kept_for_back(answer)) == (2, True)

    def test_a_win_counts_once(self, visitor, twice):
        earned = Page(twice(visitor, self.last_move(visitor))).stat("xp-earned")
        profile = visitor.open("/en/profile/")
        assert (profile.stat("wins"), profile.stat("xp")) == (1, earned)

    @pytest.mark.django_db
    def test_a_reloaded_win_shows_the_time_that_was_stored(self, visitor, monkeypatch):
        form, later = self.last_move(visitor), tokens.now_ms() + 90_000
        first = Page(visitor.post(*form)).text(".scoring")
        monkeypatch.setattr(tokens, "now_ms", lambda: later)
        assert Page(visitor.post(*form)).text(".scoring") == first

    @pytest.mark.parametrize(
        ("selector", "pressed"),
        [("#menu > form", {"do": "random"}), ("#menu > form + form", {"do": "number", "hand": 5})],
    )
    def test_a_deal_gives_up_once(self, visitor, twice, selector, pressed):
        assert twice(visitor, table_form(visitor, BEGUN, selector, **pressed)).status_code == 302
        assert Result.objects.get().player == current_player(visitor.get("/healthz").wsgi_request)

    @pytest.mark.django_db
    def test_the_next_person_does_not_give_up_a_game_left_by_signing_out(self, visitor):
        sign_in(visitor)
        left_open = table_form(visitor, BEGUN, do="menu")
        visitor.post(*filled(visitor.open("/en/profile/"), "[action$='sign-out/']"))
        visitor.post(*filled(Page(visitor.post(*left_open)), "#menu > form", do="random"))
        assert not Result.objects.exists()
        win(visitor)
        assert Result.objects.get().player.user is None


class TestSolver:
    @pytest.mark.django_db
    def test_its_answer_and_each_step_have_urls_or_are_kept_for_back(self, visitor):
        solved = first_answer_kept(visitor, filled(visitor.open("/en/solver/"), hand="1"))
        assert solved.url == "/en/solver/?hand=1"
        assert visitor.open(solved.url).one("#shown")["method"] == "get"
        assert visitor.open(f"{solved.url}&step=1").one("#shown")["data-step"] == "1"
        too_long = filled(visitor.open("/en/solver/"), board="AS " * 3000)
        assert is_kept_for_back(first_answer_kept(visitor, too_long))

    def test_a_long_search_is_queued_once(self, visitor, twice, monkeypatch):
        queued = []
        monkeypatch.setattr("games.advice.searches.REQUEST_SECONDS", 0)
        monkeypatch.setattr("games.advice.searches.publish", lambda *a: not queued.append(a))
        board = write_board(played(2, HAND_2_WIN[:3]).position).translate(str.maketrans("CS", "SC"))
        asked = Page(visitor.send(filled(visitor.open("/en/solver/"), board=board)))
        url = twice(
            visitor, filled(asked, "#readings", way=asked.one("[name=way]")["value"], newer="")
        ).url
        assert all(visitor.open(url).one("progress") for _ in range(2))
        assert (len(queued), Search.objects.count()) == (1, 1)


class TestAdmin:
    @pytest.mark.django_db
    def test_recomputing_again_changes_nothing(self, visitor, finish):
        finish(WON)
        visitor.force_login(User.objects.create_superuser(EMAIL))
        form = filled(visitor.open("/admin/stats/distribution/"), "[action$='recompute/']")
        assert first_answer_kept(visitor, form).status_code == 302
        assert [one.people for one in Distribution.objects.all()] == [1]


STAYS_IN_THE_PAGE = None
"""A dialog's form, which sends nothing."""
ONLY_ASKS = None
"""A form that makes a GET request."""

FORMS = {
    "templates/accounts/sign_in.html": [TestAsking],
    "templates/accounts/code.html": [TestWrongCode],
    "templates/accounts/join.html": [TestJoining],
    "templates/accounts/link.html": [test_second_press],
    "templates/accounts/second_factor/form.html": [test_second_factor.TestSecondPress],
    "templates/admin/accounts/user/set_up_link.html": [test_second_factor.TestALostPhone],
    "templates/accounts/delete.html": [TestDeleting],
    "templates/accounts/notices.html": [TestSigningOut],
    "templates/accounts/matters.html": [TestSigningOut],
    "templates/stats/circles/list.html": [circles.test_starting],
    "templates/stats/circles/invitation.html": [circles.test_joining],
    "templates/stats/circles/settings.html": [circles.test_settings],
    "templates/stats/circles/confirm.html": [circles.test_settings],
    "templates/stats/races.html": [circles.test_a_name_for_races],
    "templates/games/play/page.html": [TestTable],
    "templates/games/dialogs/menu.html": [TestTable, TestTable],
    "templates/games/solver/form.html": [TestSolver],
    "templates/games/solver/readings.html": [TestSolver],
    "templates/games/viewer/viewer.html": [TestSolver],
    "templates/site/announcement.html": [test_announcements.test_closing_it_twice_is_as_once],
    "templates/games/dialogs/close.html": [STAYS_IN_THE_PAGE],
    "templates/games/dialogs/find.html": [STAYS_IN_THE_PAGE, STAYS_IN_THE_PAGE],
    "templates/games/dialogs/keys.html": [STAYS_IN_THE_PAGE],
    "templates/games/dialogs/settings.html": [STAYS_IN_THE_PAGE],
    "templates/admin/stats/distribution/change_list.html": [TestAdmin],
    "templates/admin/unsaved.html": [test_unsaved],
    "templates/admin/confirm_deleting.html": [test_membership],
    "templates/admin/confirm_rows.html": [test_unranking],
    "templates/admin/accounts/player/restore.html": [test_lost_wins.TestIssuing],
    "templates/admin/accounts/user/change_email.html": [test_lost_wins.TestChangingAnAddress],
    "templates/accounts/restore.html": [ONLY_ASKS, test_lost_wins.TestRestoring],
    "templates/admin/date_filter.html": [ONLY_ASKS],
    "templates/admin/dashboard/dashboard.html": [ONLY_ASKS],
}
"""For each form in a file, the tests that send it twice."""


def test_every_form_is_listed_with_its_tests():
    found = Counter(
        path.relative_to(ROOT).as_posix()
        for folder in ("templates", "accounts", "games", "stats", "freecell_site")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".html", ".py", ".js")
        for _ in re.finditer(r"<form\b|\bhx-post\b", path.read_text())
    )
    assert found == {path: len(tests) for path, tests in FORMS.items()}
