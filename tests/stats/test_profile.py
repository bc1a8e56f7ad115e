from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player, User
from games.models import Day, Result
from games.records.daily import today
from games.solver.catalogue import catalogue
from stats.distributions import rebuild
from stats.models import Tally
from stats.tallies import refresh_tally
from tests.hands import BEGUN, WON
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def figures(page):
    pairs = {row.dt.text: row.dd.text for row in page.all("[data-tally] dl div")}
    rows = page.all("[data-tally] tbody tr")
    return pairs | {
        row.th.text: row.get_text(" ").removeprefix(row.th.text).strip() for row in rows
    }


@pytest.mark.parametrize("is_staff", [True, False])
def test_staff_have_a_way_into_the_admin(client, visit, is_staff):
    client.force_login(User.objects.create(email="a@example.com", is_staff=is_staff))
    assert bool(visit("/uk/profile/").all('a[href="/admin/"]')) == is_staff


def test_a_newcomer_has_an_empty_profile(visit):
    page = visit("/uk/profile/")
    assert (page.stat("xp"), page.stat("wins"), Player.objects.count()) == (0, 0, 0)


def test_a_repeat_counts_as_a_win_and_earns_a_quarter(finish, visit):
    first, second = (visit(f"/en/wins/{finish(WON)}/") for _ in range(2))
    assert (first.stat("xp-earned"), second.stat("xp-earned")) == (780, 195)
    assert "you get a quarter" in second.response.text
    assert figures(visit("/en/profile/"))["Wins"] == "2 of 2 2"


def test_the_record_follows_the_order_of_play(finish, visit):
    games = [(WON, 100), (WON, 400), (BEGUN, 5), (replace(WON, helped=True), 130)]
    for at, (play, seconds) in reversed(list(enumerate(games, 1))):
        finish(play, seconds, at_ms=at * 1000)
    page = visit("/en/profile/")
    assert figures(page) == {
        "Wins": "3 of 4 2",
        "Games won": "75% 50%",
        "Wins in a row": "1 0",
        "Most in a row": "2 2",
        "Best time": "1:40",
        "Usual time of a win": "2:10",
        "Fewest moves": "42",
    }
    bars = page.all("[data-chart=times] rect")
    assert [(bar.text, bar.has_attr("class")) for bar in bars] == [
        *[("1:40", False), ("6:40", False), ("2:10", True)]
    ]
    par = catalogue("freecell").pars[WON.hand]
    assert page.one("[data-chart=moves] svg")["aria-label"] == ", ".join([f"42 ({par})"] * 3)
    assert "Given up" in page.all(".history tbody tr")[1].text


def test_the_game_played_most_comes_first_and_the_others_one_at_a_time(finish, visit):
    finish(WON)
    for hand in (1, 2):
        stored_win(Player.objects.get(), 61, hand, variant="golf")
    refresh_tally(Player.objects.get(), "golf")
    page = visit("/en/profile/")
    assert page.text(".overview h2 + dl") == (
        "Games won 100% Wins in a row 2 Usual time of a win 1:01"
    )
    assert [one["data-tally"] for one in page.all("[data-tally]")] == ["golf"]
    other = visit("/en/profile/" + page.all(".chips a")[1]["href"].split("#")[0])
    assert (other.text(".overview h2"), figures(other)["Best time"]) == ("Golf", "5:00")
    assert [one.text for one in other.all("#solved .solved")] == ["2"]


def test_a_long_record_is_paged_and_takes_no_more_queries(finish, visit):
    addresses = ["/en/profile/", f"/en/wins/{finish(WON)}/"]
    player = Player.objects.get()
    stored_win(a_guest(), 99)
    rebuild()

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert [visit(address).status for address in addresses] == [200, 200]
        return len(captured)

    few, earlier = queries(), player.results.get().finished_at - timedelta(hours=1)
    for hand in range(3, 103):  # The latest win's summary does the most.
        stored_win(player, 60, hand, finished_at=earlier)
    refresh_tally(player, "freecell")
    assert queries() == few
    assert visit("/en/profile/?solved=3").all(".hands a")[-1].text == "102"
    assert "FreeCell, hand #3" in visit("/en/profile/?history=999").all(".history tr")[-1].text
    assert visit("/en/profile/?history=x").status == 200


def test_a_guest_is_told_the_number_that_the_admin_shows(finish, visit, client, settings):
    settings.CONTACT_EMAIL = "help@example.com"
    page = visit("/en/profile/")
    assert not page.one("[data-guest-number]")
    assert page.one("#lost-wins a[href='mailto:help@example.com']")
    finish(BEGUN)
    assert f"Guest {visit('/uk/profile/').text('[data-guest-number]')}" == str(Player.objects.get())
    settings.CONTACT_EMAIL = ""
    assert not visit("/en/profile/").one("a[href^=mailto]")
    client.force_login(User.objects.create_user("ann@example.com"))
    assert not visit("/en/profile/").one("#lost-wins")


def test_without_javascript_the_time_zone_is_named(finish, visit):
    finish(WON, at_ms=int(datetime(2026, 7, 10, 21, 30, tzinfo=UTC).timestamp() * 1000))
    page = visit("/en/profile/")
    assert page.text(".history time") == "11 July 2026, 00:30"
    assert "Kyiv time" in page.text("[data-site-zone]")


def test_the_database_does_no_more_work_for_ten_times_the_results(finish, visit):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite counts its steps")
    addresses = ["/en/profile/", "/en/daily/", "/en/games/", f"/en/wins/{finish(WON)}/"]
    Day.objects.create(date=today(), hand=2)
    usual = {"player": Player.objects.get(), "variant": "freecell", "elapsed_ms": 9, "score": 9}

    def steps_after_adding(hands):
        Result.objects.bulk_create(
            Result(
                **usual,
                play_id=uuid4(),
                hand=hand,
                won=hand % 3 > 0,
                is_first=hand % 3 > 0,
                helped=False,
                moves=45 + hand % 50,
                finished_at=timezone.now() - timedelta(hours=3 * hand),
            )
            for hand in hands
        )
        refresh_tally(usual["player"], "freecell")
        steps = []
        connection.connection.set_progress_handler(lambda: steps.append(1), 10)
        try:
            finish(BEGUN)
            assert visit(f"/en/wins/{finish(WON)}/").status == 200
            assert {visit(address).status for address in addresses} == {200}
        finally:
            connection.connection.set_progress_handler(None, 0)
        return len(steps)

    fewer = steps_after_adding(range(3, 500))
    assert steps_after_adding(range(500, 5000)) < 1.2 * fewer


def test_synthetic_data_is_consistent():
    call_command("make_synthetic_data", players=7, wins=30)
    made = sorted(Tally.objects.values_list("player", "wins", "xp"))
    for player in Player.objects.all():
        refresh_tally(player, "freecell")
    assert Result.objects.count() == 30
    assert sorted(Tally.objects.values_list("player", "wins", "xp")) == made


def test_synthetic_data_refuses_real_players(finish):
    finish(WON)
    with pytest.raises(CommandError, match="real players"):
        call_command("make_synthetic_data", players=1, wins=1)
