from datetime import datetime

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import CommandError, call_command

from accounts.erasing import erase
from accounts.models import Player, User
from freecell_site.lib import large_admin
from games.models import Day, Result
from stats.distributions import rebuild
from stats.models import Distribution, distribution_choices
from tests.hands import WON
from tests.markup import Page
from tests.staff import confirm, owners_browser, staff_browser
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


@pytest.fixture
def staff():
    return owners_browser()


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
    assert Page(staff.get("/admin/games/result/")).text(".breadcrumbs a") == "Home"


@pytest.mark.parametrize("model", ["article", "announcement"])
def test_the_language_of_a_new_text_must_be_chosen(staff, model):
    url = f"/admin/freecell_site/{model}/add/"
    assert Page(staff.get(url)).one("[name=language] [selected]")["value"] == ""
    refused = Page(staff.post(url, {"text": "News", "language": ""}))
    assert refused.text(".field-language .errorlist") == "This field is required."


def test_an_admin_cannot_take_their_own_rights_away(staff):
    saved = staff.post(f"/admin/accounts/user/{User.objects.get().pk}/change/", {})
    assert saved.status_code == 403
    assert User.objects.filter(is_active=True, is_staff=True, is_superuser=True).exists()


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


def test_signing_in_as_an_admin_does_not_bar_synthetic_data(client, capsys):
    call_command("make_admin", "boss@example.com")
    client.post(capsys.readouterr().out.split()[-1])
    call_command("make_synthetic_data", players=2, wins=3)
    assert Result.objects.count() == 3


def listed(browser, url="/admin/games/result/", **query):
    page = Page(browser.get(url, query or None))
    assert page.status == 200
    names = [link.text for link in page.all("#result_list tbody th a")]
    return [name.split()[-1] for name in names] if "/result/" in url else names


def test_a_users_results_are_hers_alone(staff):
    ann, joann = (User.objects.create_user(f"{name}@example.com") for name in ("ann", "joann"))
    for hand, user in enumerate([ann, joann], 1):
        stored_win(Player.objects.create(user=user), 100, hand)
    page = Page(staff.get(f"/admin/accounts/user/{ann.pk}/change/"))
    assert listed(staff, page.one(".field-results a")["href"]) == ["1"]
    assert listed(staff, q="Ann@example.com") == ["1"]
    assert listed(staff, q="ann@") == ["2", "1"]


def test_a_guests_number_leads_to_wherever_their_games_went(staff, winner):
    guest = Player.objects.create(merged_into=winner.player)
    assert listed(staff, q=f"Гість {guest.pk}") == listed(staff, q=f"Guest {guest.pk}") == ["2"]
    newest = Page(staff.get("/admin/accounts/player/")).one("#result_list tbody tr")
    assert newest.th.text == f"Guest {guest.pk}, now winner@example.com"
    assert listed(staff, newest.select_one(".field-results a")["href"]) == ["2"]


def test_a_search_tells_a_variants_number_from_a_hands(staff):
    for variant, hand in [("spider-2", 617), ("spider-4", 2), ("freecell", 617)]:
        stored_win(a_guest(), 100, hand, variant=variant)
    assert listed(staff, q="spider-2") == listed(staff, q="Spider 2 617") == ["617"]
    assert listed(staff, q="Spider 2") == ["2", "617"]
    assert listed(staff, q="Spider #2") == ["2"]
    assert listed(staff, q="Spider 617") == ["617"]
    assert listed(staff, q="spider") == ["2", "617"]


@pytest.mark.parametrize(
    ("term", "hands"),
    [
        ("Солітер 1", ["11", "1"]),  # As "FreeCell 1": the variant or the hand.
        ("Солітер, розклад №\xa01", ["1"]),
        ("солітер, одна комірка", ["11"]),
        ("Пасьянс Солітер (Вільна комірка)", ["11", "1"]),
        ("Вільна комірка", ["11", "1"]),
        ("Косинка", ["23", "20"]),
        ("Косинка 23", ["23"]),
        ("«КОСИНКА» №23.", ["23"]),
        ("23 косинка", ["23"]),
        ("Пасьянс № 44", ["44"]),
        ("Game #44,", ["44"]),
        ("пасьянс Павук 4", ["44"]),
        ("Пасьянс", []),
        ("Косинка, три карти", ["23"]),
        ("Klondike solitaire, turn 3", ["23"]),
        ("Павук", ["44", "42", "1"]),
        ("Павук, дві масті 42", ["42"]),
        ("Spider, two suits", ["42", "1"]),
        ("Spider, two suits, hand #1", ["1"]),
        ("Spider, four suits, hand #1", []),
        ("розклад № 44", ["44"]),
        ("Павуки", []),
    ],
)
def test_results_are_found_by_the_names_that_players_see(staff, term, hands):
    guest = a_guest()
    stored = {"freecell": [1], "freecell-1": [11], "klondike": [20], "klondike-turn-3": [23]}
    for variant, numbers in (stored | {"spider-2": [1, 42], "spider-4": [44]}).items():
        for hand in numbers:
            stored_win(guest, 100, hand, variant=variant)
    assert listed(staff, q=term) == hands


def test_quick_ranked_wins_can_be_listed(staff):
    for seconds in (29, 30, 59, 60):
        stored_win(a_guest(), seconds, hand=seconds)
    for unranked in ({"helped": True}, {"struck": True}, {"won": False, "is_first": False}):
        stored_win(a_guest(), 10, **unranked)
    link = Page(staff.get("/admin/games/result/")).link("Under 1 minute")
    assert listed(staff, f"/admin/games/result/{link}") == ["59", "30", "29"]
    assert listed(staff, under="30") == ["29"]
    assert listed(staff, under="soon") == []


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


def test_a_player_shows_their_last_game_xp_and_counts(staff, winner):
    for row in (f"user/{winner.pk}", f"player/{winner.player.pk}"):
        page = Page(staff.get(f"/admin/accounts/{row}/change/"))
        assert page.text(".field-last_game .readonly").endswith("FreeCell, hand 2, won")
        assert page.text(".field-xp .readonly") == "780"
        assert page.text(".field-counts .readonly") == "FreeCell: 1 played, 1 won, 1 solved"


def test_results_filter_by_the_sites_days(staff):
    for hand, at in enumerate(["09T20:59:59.5", "09T21:00", "10T20:59:59.5", "10T21:00"], 1):
        stored_win(a_guest(), 100, hand)
        finished_at = datetime.fromisoformat(f"2026-07-{at}Z")
        Result.objects.filter(hand=hand).update(finished_at=finished_at)
    stored_win(a_guest(), 100, 5)
    assert listed(staff, since="2026-07-10", until="2026-07-10") == ["3", "2"]
    assert listed(staff, since="", until="2026-07-09") == ["1"]
    assert len(listed(staff, since="0001-01-01", until="9999-12-31")) == 5
    page = Page(staff.get("/admin/games/result/", {"q": "5"}))
    assert page.one(".date-filter [name=q]")["value"] == "5"
    today = page.link("Today")
    assert listed(staff, f"/admin/games/result/{today}") == ["5"]


@pytest.mark.parametrize("query", ["since=soon", "since=2026-07-10&until=2026-07-09"])
def test_bad_dates_are_named(staff, query):
    page = Page(staff.get(f"/admin/games/result/?{query}"))
    assert "the earlier one first" in page.text(".messagelist")


def test_the_last_day_of_the_calendar_can_be_pinned_and_found(staff):
    staff.post("/admin/games/day/add/", {"date": "9999-12-31", "hand": 617})
    assert Day.objects.get().hand == 617
    for query in ("", "since=9999-12-31", "date__year=9999&date__month=12&date__day=31"):
        assert len(listed(staff, f"/admin/games/day/?{query}")) == 1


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
    staff.post(f"/admin/games/result/{lost.pk}/change/", {"struck": "on"})
    assert not Result.objects.get().struck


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


def test_only_a_narrowed_list_offers_to_show_all(staff, winner):
    pages = (staff.get(f"/admin/games/result/?{query}") for query in ("", "q=2", "under=300"))
    assert ["Show all" in page.text for page in pages] == [False, True, True]


def test_pinning_another_game_starts_from_the_same_day(staff):
    form = {"date": "31.12.9999", "hand": 617, "_addanother": ""}
    page = Page(staff.post("/admin/games/day/add/", form, follow=True))
    assert page.one("[name=date]")["value"] == "9999-12-31"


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


def test_deactivating_many_users_asks_first(staff):
    users = [User.objects.create_user(f"{name}@example.com").pk for name in "ab"]
    action = {"action": "deactivate", "_selected_action": users}
    question = Page(staff.post("/admin/accounts/user/", action))
    assert not User.objects.filter(is_active=False).exists()
    confirm(staff, question)
    assert User.objects.filter(is_active=False).count() == 2


def test_a_cyrillic_domain_is_shown_as_typed_and_leaves_the_history_with_its_user(client):
    user = User.objects.create_superuser("olha@пошта.укр")
    player = Player.objects.create(user=user)
    client.force_login(user)
    own = f"/admin/accounts/user/{user.pk}/"
    other = User.objects.create_user("other@example.com")
    for spelling in (user.email, str(user)):  # Earlier releases wrote the first.
        LogEntry.objects.create(user=other, action_flag=CHANGE, object_repr=spelling)
    client.post(f"{own}email/", {"email": "olha@приклад.укр", "confirmed": user.email})
    pages = [f"{own}change/", f"{own}history/", f"/admin/accounts/player/{player.pk}/change/"]
    for url in (*pages, "/admin/", "/uk/profile/", "/uk/profile/delete/", "/uk/sign-in/"):
        text = Page(client.get(url)).text("body")
        assert ("olha@приклад.укр" in text, "xn--" in text) == (True, False), url
    erase(User.objects.get(pk=user.pk), None)
    assert not LogEntry.objects.exists()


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


class TestLimitedRights:
    def test_results_alone_show_no_address(self, winner):
        moderator = staff_browser("change_result")
        row = f"games/result/{Result.objects.get().pk}/change/"
        for url in ("", "games/result/", row):
            page = Page(moderator.get(f"/admin/{url}"))
            assert (page.status, "winner@" in page.response.text) == (200, False)
            assert page.all("#site-figures, a[href^='/admin/accounts']") == []
        assert listed(moderator, q="winner@") == []
        assert listed(moderator, q=f"Player {winner.player.pk}") == ["2"]

    def test_players_alone_give_no_link_to_a_user(self, winner):
        url = f"/admin/accounts/player/{winner.player.pk}/change/"
        page = Page(staff_browser("view_player").get(url))
        assert (page.text("#content h2"), page.all("a[href*='/user/']")) == (winner.email, [])

    def test_users_alone_show_no_games_and_no_further_jobs(self, winner):
        page = Page(staff_browser("view_user").get(f"/admin/accounts/user/{winner.pk}/change/"))
        assert page.text("#content h2") == winner.email
        assert page.all(".field-xp, .field-results, a[href$='/email/']") == []

    def test_a_viewer_is_not_offered_a_recompute(self):
        page = Page(staff_browser("view_distribution").get("/admin/stats/distribution/"))
        assert (page.status, page.one("[value='Recompute now']")) == (200, None)

    def test_only_a_superuser_changes_staff(self):
        owner = User.objects.create_superuser("owner@example.com")
        helper, page = staff_browser("change_user", "change_email"), "/admin/accounts/user/"
        helper.post(page, {"action": "deactivate", "_selected_action": owner.pk})
        assert helper.post(f"{page}{owner.pk}/change/", {}).status_code == 403
        assert helper.get(f"{page}{owner.pk}/email/").status_code == 403
        assert User.objects.get(pk=owner.pk).is_active
