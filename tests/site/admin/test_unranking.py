"""Unranking wins, and the distributions that follow."""

import pytest

from accounts.models import Player, User
from games.models import Result
from stats.models import Distribution, distribution_choices
from tests.markup import Page
from tests.site.admin.lists import listed
from tests.staff import confirm, staff_browser
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


@pytest.mark.usefixtures("tasks_run_at_once")
def test_an_unranked_win_leaves_the_distribution_but_keeps_its_xp(staff, winner, visit):
    action = {"action": "unrank", "_selected_action": Result.objects.get().pk}
    staff.post("/admin/games/result/", action)
    page = Page(staff.post("/admin/stats/distribution/recompute/", follow=True))
    assert "Last recompute: 20" in page.text()
    assert (Distribution.objects.count(), visit("/en/profile/").stat("xp")) == (0, 780)


@pytest.mark.parametrize("sees_players", [True, False])
def test_the_question_before_unranking_gives_each_time_and_player(sees_players):
    ann = Player.objects.create(user=User.objects.create_user("ann@example.com"))
    wins = [stored_win(ann, seconds, hand).pk for hand, seconds in [(1, 25), (2, 61)]]
    browser = staff_browser("change_result", *["view_player"] * sees_players)
    page = Page(
        browser.post("/admin/games/result/", {"action": "unrank", "_selected_action": wins})
    )
    who = "ann@example.com" if sees_players else f"Player {ann.pk}"
    assert [one.text for one in page.all("#content li")] == [
        f"FreeCell, hand 2, won in 1:01, by {who}",
        f"FreeCell, hand 1, won in 0:25, by {who}",
    ]


def test_taking_back_the_unranking_of_a_hinted_win_says_that_it_stays_unranked(staff):
    win = stored_win(a_guest(), 100, helped=True, struck=True)
    action = {"action": "rank_again", "_selected_action": win.pk}
    said = Page(staff.post("/admin/games/result/", action, follow=True)).text(".messagelist")
    assert ("Still unranked: 1" in said, "Ranked again" in said) == (True, False)


def test_a_given_up_game_cannot_be_unranked_and_says_why(staff):
    lost = stored_win(a_guest(), 100, won=False, is_first=False)
    action = {"action": "unrank", "_selected_action": lost.pk}
    (said,) = Page(staff.post("/admin/games/result/", action, follow=True)).all(".messagelist li")
    assert (said["class"], "Only wins are ranked" in said.text) == (["warning"], True)
    assert not Page(staff.get(f"/admin/games/result/{lost.pk}/change/")).one("[name=_save]")
    staff.post(f"/admin/games/result/{lost.pk}/change/", {"struck": "on"})
    assert not Result.objects.get().struck


@pytest.mark.parametrize(
    ("seconds", "fields", "outcome"),
    [
        (100, {}, "Ranked win"),
        (100, {"won": False, "is_first": False}, "Given up"),
        (100, {"struck": True, "helped": True}, "Unranked win: by an admin, had help"),
        (100, {"is_first": False}, "Unranked win: won before"),
        (100, {"is_retry": True}, "Unranked win: given up before"),
        (100, {"is_surplus": True}, "Unranked win: from a crowded IP address"),
        (1, {"moves": 40}, "Unranked win: too fast for its moves"),
    ],
)
def test_a_result_says_why_it_is_not_ranked(staff, seconds, fields, outcome):
    stored_win(a_guest(), seconds, **fields)
    assert Page(staff.get("/admin/games/result/")).text(".field-outcome") == outcome


def test_a_results_own_form_unranks_it(staff):
    win = stored_win(a_guest(), 100)
    staff.post(f"/admin/games/result/{win.pk}/change/", {"struck": "on"})
    assert not Result.objects.get().ranked


def test_changing_many_rows_asks_first_and_spares_later_arrivals(staff):
    first, *_ = [stored_win(a_guest(), 100, hand) for hand in (1, 1, 2)]
    action = {"action": "unrank", "_selected_action": first.pk, "index": 0, "select_across": 1}
    question = Page(staff.post("/admin/games/result/?q=1", action))
    assert "2 results will be unranked" in question.text()
    assert not Result.objects.filter(struck=True).exists()
    stored_win(a_guest(), 100, 1)
    assert "Unranked: 2" in confirm(staff, question).text(".messagelist")
    assert "Unranked: 2" not in confirm(staff, question).text(".messagelist")
    struck = Result.objects.order_by("pk").values_list("struck", flat=True)
    assert list(struck) == [True, True, False, False]


def test_every_distribution_has_a_name_in_words_that_finds_it(staff, winner):
    packed = Distribution.objects.get().packed
    Distribution.objects.bulk_create(
        Distribution(variant=name, hand=617, people=1, packed=packed)
        for name in distribution_choices()
    )
    url = "/admin/stats/distribution/"
    spider = "Spider, one suit: hands of the day, hand 617"
    assert listed(staff, url, q=spider) == listed(staff, url, q="Павук 1, пасьянс дня") == [spider]
    assert len(listed(staff, url, q="Косинка 617")) == 4
    assert not any("-" in str(name) or name == "daily" for name in distribution_choices().values())
