import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.models import Result
from stats.distributions import rebuild
from stats.models import Tally
from stats.tallies import refresh_tally
from tests.hands import BEGUN, WON
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def figures(page):
    return {row.dt.text: row.dd.text for row in page.all("[data-tally] dl div")}


def test_a_newcomer_has_an_empty_profile(visit):
    page = visit("/uk/profile/")
    assert (page.stat("xp"), page.stat("wins"), Player.objects.count()) == (0, 0, 0)


def test_a_repeat_counts_as_a_win_and_earns_a_quarter(finish, visit):
    first, second = (visit(f"/en/wins/{finish(WON)}/") for _ in range(2))
    assert (first.stat("xp-earned"), second.stat("xp-earned")) == (780, 195)
    assert "you get a quarter" in second.response.text
    assert figures(visit("/en/profile/"))["Wins"] == "2 of 2"


def test_the_record_follows_the_order_of_play(finish, visit):
    games = [(WON, 100), (WON, 400), (BEGUN, 5), (WON, 130)]
    for at, (play, seconds) in reversed(list(enumerate(games, 1))):
        finish(play, seconds, at_ms=at * 1000)
    page = visit("/en/profile/")
    assert figures(page) == {
        "Wins": "3 of 4",
        "Games won": "75%",
        "Wins in a row": "1",
        "Most in a row": "2",
        "Best time": "1:40",
        "Usual time": "2:10",
        "Fewest moves": "42",
        "Solved hands": "1",
    }
    assert [bar.text for bar in page.all(".chart rect")] == ["1:40", "6:40", "2:10"]
    assert "Given up" in page.all(".history tbody tr")[1].text


def test_a_long_record_is_paged_and_takes_no_more_queries(finish, visit):
    addresses = ["/en/profile/", f"/en/wins/{finish(WON)}/"]
    player = Player.objects.get()
    stored_win(a_guest(), 99)
    rebuild()

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert [visit(address).status for address in addresses] == [200, 200]
        return len(captured)

    few = queries()
    for hand in range(3, 103):
        stored_win(player, 60, hand)
    refresh_tally(player, "freecell")
    assert queries() == few
    assert visit("/en/profile/?solved=3").all(".hands a")[-1].text == "102"
    assert "FreeCell 2" in visit("/en/profile/?history=999").all(".history tr")[-1].text
    assert visit("/en/profile/?history=x").status == 200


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
