import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.lib import large_admin
from accounts.models import User
from games.models import Result
from stats.distributions import rebuild
from stats.models import Distribution
from tests.hands import WON
from tests.markup import Page
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


@pytest.fixture
def staff():
    browser = Client(headers={"Accept-Language": "uk"})
    browser.force_login(User.objects.create_superuser("admin@example.com"))
    return browser


@pytest.fixture
def winner(client, finish):
    user = User.objects.create_user("winner@example.com")
    client.force_login(user)
    finish(WON)
    rebuild()
    return user


def test_the_command_prints_a_link_into_the_admin(client, capsys):
    call_command("make_admin", " Boss@Example.com")
    link = capsys.readouterr().out.split()[-1]
    assert client.post(link, follow=True).redirect_chain == [("/admin/", 302)]


def test_the_command_names_a_bad_address():
    with pytest.raises(CommandError, match="'boss' is not"):
        call_command("make_admin", "boss")


def test_staff_sign_in_by_link_like_everyone(visit):
    page = visit("/admin/", follow=True)
    assert page.one("input[type=email]")
    assert page.one("[name=next]")["value"] == "/admin/"


def test_a_player_is_not_let_in(client, winner):
    assert client.get("/admin/", follow=True).status_code == 403


@pytest.mark.parametrize(
    ("model", "finds", "misses"),
    [
        ("accounts/user", "WINNER@", "nobody"),
        ("accounts/player", "winner", "9" * 30),
        ("games/result", "winner@example.com", "nobody"),
        ("games/result", "#2", "3"),
        ("games/result", "Hand 2", "Hand 3"),
        ("games/result", "FreeCell", "klondike"),
        ("stats/distribution", "medians", "klondike"),
        ("stats/distribution", "freecell", "617"),
    ],
)
def test_each_list_is_searchable_and_its_rows_open(staff, winner, model, finds, misses):
    def rows(term):
        return Page(staff.get(f"/admin/{model}/", {"q": term})).all("#result_list tbody th a")

    (row,) = rows(finds)
    assert staff.get(row["href"]).status_code == 200
    assert rows(misses) == []


def test_a_player_links_to_their_results(staff, winner):
    link = Page(staff.get("/admin/accounts/player/")).one(".field-results a")["href"]
    assert len(Page(staff.get(link)).all("#result_list tbody tr")) == 1


@pytest.mark.usefixtures("tasks_run_at_once")
def test_an_unranked_win_leaves_the_distribution_but_keeps_its_xp(staff, winner, visit):
    action = {"action": "unrank", "_selected_action": Result.objects.get().pk}
    staff.post("/admin/games/result/", action)
    page = Page(staff.post("/admin/stats/distribution/recompute/", follow=True))
    assert "Last recompute: 20" in page.text()
    assert (Distribution.objects.count(), visit("/en/profile/").stat("xp")) == (0, 780)


def test_a_deactivated_user_is_signed_out_and_an_admin_spares_themselves(staff, winner, visit):
    everyone = list(User.objects.values_list("pk", flat=True))
    staff.post("/admin/accounts/user/", {"action": "deactivate", "_selected_action": everyone})
    assert visit("/en/profile/").one(".who") is None
    assert staff.get("/admin/").status_code == 200


def test_a_filter_that_no_database_could_hold_is_a_bad_request(staff):
    assert staff.get("/admin/games/result/?variant__exact=%00").status_code == 400


def test_the_admin_is_in_one_language(staff):
    assert Page(staff.get("/admin/games/result/")).text("#content h1") == "Select result to change"


def test_an_admin_cannot_take_their_own_rights_away(staff):
    saved = staff.post(f"/admin/accounts/user/{User.objects.get().pk}/change/", {})
    assert saved.status_code == 302
    assert User.objects.filter(is_active=True, is_staff=True, is_superuser=True).exists()


def test_an_action_reaches_no_further_than_the_list_and_leaves_a_record(staff, monkeypatch):
    monkeypatch.setattr(large_admin, "MOST_LISTED", 2)
    first, *_ = [stored_win(a_guest(), 100, hand) for hand in (1, 2, 3)]

    def unrank(**more):
        action = {"action": "unrank", "_selected_action": first.pk, "index": 0, **more}
        return Page(staff.post("/admin/games/result/", action, follow=True)).text(".messagelist")

    assert "over 2 rows, so none was changed" in unrank(select_across=1)
    assert "Unranked: 1" in unrank()
    assert "Unranked: 0" in unrank()
    assert list(Result.objects.filter(struck=True)) == [first]
    assert "Unranked." in Page(staff.get(f"/admin/games/result/{first.pk}/history/")).text()


def test_signing_in_as_an_admin_does_not_bar_synthetic_data(client, capsys):
    call_command("make_admin", "boss@example.com")
    client.post(capsys.readouterr().out.split()[-1])
    call_command("make_synthetic_data", players=2, wins=3)
    assert Result.objects.count() == 3
