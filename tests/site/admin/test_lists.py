"""What every list of the admin does."""

import pytest

from accounts.models import Player, User
from freecell_site.lib import large_admin
from games.models import Result
from tests.markup import Page
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("model", "finds", "misses"),
    [
        ("accounts/user", "WINNER@", "nobody"),
        ("accounts/player", "winner", "9" * 30),
        ("games/result", "winner@example.com", "nobody"),
        ("games/result", "#2", "3"),
        ("games/result", "Hand 2", "Hand 3"),
        ("games/result", "FreeCell", "klondike"),
        ("games/result", "FreeCell 2", "FreeCell 617"),
        ("games/result", "freecell, hand № 2", "Spider 2"),
        ("stats/distribution", "FreeCell, medians", "FreeCell 617"),
        ("stats/distribution", "Солітер, medians", "Косинка"),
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


def test_lists_show_a_cyrillic_domain_in_its_own_letters(staff):
    stored_win(Player.objects.create(user=User.objects.create_user("a@приклад.укр")), 100)
    for model in ("accounts/user", "accounts/player", "games/result"):
        assert "a@приклад.укр" in Page(staff.get(f"/admin/{model}/")).text("#result_list")


def test_a_filter_that_no_database_could_hold_is_a_bad_request(staff):
    assert staff.get("/admin/games/result/?variant__exact=%00").status_code == 400


@pytest.mark.parametrize("page", ["change", "history", "email"])
def test_the_way_back_names_the_list_and_the_row_and_no_app(staff, winner, page):
    row = f"/admin/accounts/user/{winner.pk}/"
    crumbs = Page(staff.get(f"{row}{page}/")).all(".breadcrumbs a")
    assert [one.text for one in crumbs] == ["Home", "Users", winner.email]
    assert crumbs[-1]["href"] == f"{row}change/"


def test_its_english_does_not_follow_staff_out(staff):
    pages = [staff.get("/admin/nothing/"), staff.post("/admin/logout/", follow=True)]
    assert [Page(one).one("html")["lang"] for one in pages] == ["uk", "uk"]


def test_the_admin_is_in_one_language(staff):
    assert Page(staff.get("/admin/games/result/")).text(".breadcrumbs a") == "Home"


def test_an_action_reaches_no_further_than_the_list_and_leaves_a_record(staff, monkeypatch):
    monkeypatch.setattr(large_admin, "MOST_LISTED", 2)
    first, *_ = [stored_win(a_guest(), 100, hand) for hand in (1, 2, 3)]

    def unrank(**more):
        action = {"action": "unrank", "_selected_action": first.pk, "index": 0, **more}
        return Page(staff.post("/admin/games/result/", action, follow=True)).text(".messagelist")

    assert "over 2 rows, so none was changed" in unrank(select_across=1)
    assert "Unranked: 1" in unrank()
    assert unrank().startswith("There was nothing to change.")
    assert list(Result.objects.filter(struck=True)) == [first]
    assert "Unranked." in Page(staff.get(f"/admin/games/result/{first.pk}/history/")).text()


@pytest.mark.parametrize("query", ["since=soon", "since=2026-07-10&until=2026-07-09"])
def test_bad_dates_are_named(staff, query):
    page = Page(staff.get(f"/admin/games/result/?{query}"))
    assert "the earlier one first" in page.text(".messagelist")


def test_only_a_narrowed_list_offers_to_show_all(staff, winner):
    pages = (staff.get(f"/admin/games/result/?{query}") for query in ("", "q=2", "under=300"))
    assert ["Show all" in page.text for page in pages] == [False, True, True]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({}, []),
        ({"variant__exact": "golf", "won__exact": 0}, ["variant – Golf", "won – No"]),
        ({"since": "15.01.2027"}, ["finished at – From 15.01.2027"]),
    ],
)
def test_folded_filters_name_what_is_chosen(staff, query, said):
    page = Page(staff.get("/admin/games/result/", query))
    assert [one.text for one in page.all(".filters > summary b")] == said
