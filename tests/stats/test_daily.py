from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.models import Day
from games.records import daily
from games.solver.catalogue import catalogue
from games.state.tokens import dump_token, load_token
from stats.daily import streaks
from stats.distributions import rebuild
from tests.hands import BEGUN, WON, game_of
from tests.markup import Page
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db
DAY = date(2026, 7, 10)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(text):
        monkeypatch.setattr(timezone, "now", lambda: utc(text))

    set_clock("2026-07-10 09:00")
    return set_clock


@pytest.fixture
def win(client):
    """Wins hand 2, which is that of DAY."""
    Day.objects.create(date=DAY, hand=2)

    def win(dealt, finished=None, seconds=300):
        begun, ended = (int(utc(text).timestamp() * 1000) for text in (dealt, finished or dealt))
        game = replace(game_of(WON, seconds, at_ms=ended), dealt_at=begun)
        client.post("/en/freecell/results/", {"token": dump_token(game)})
        return Page(client.get(f"/en/wins/{game.play_id}/"))

    return win


def marks(page):
    return {link["data-day"]: link["data-solved"] for link in page.all(".calendar [data-solved]")}


@pytest.mark.parametrize(
    ("midnight", "day"),
    [
        ("2026-01-14 22:00", "2026-01-15"),
        ("2026-03-28 22:00", "2026-03-29"),  # This day has 23 hours,
        ("2026-03-29 21:00", "2026-03-30"),
        ("2026-10-24 21:00", "2026-10-25"),  # and this one 25.
        ("2026-10-25 22:00", "2026-10-26"),
        ("2026-12-31 22:00", "2027-01-01"),
    ],
)
def test_the_hand_changes_at_midnight_in_kyiv(visit, set_clock, midnight, day):
    set_clock(str((utc(midnight) - timedelta(seconds=1)).replace(tzinfo=None)))
    before = visit("/en/daily/")
    assert visit(f"/en/daily/{day}/").status == 404
    set_clock(midnight)
    after = visit("/en/daily/")
    assert (after.one(".occasion")["data-day"], visit(f"/en/daily/{day}/").status) == (day, 200)
    assert before.table["data-hand"] != after.table["data-hand"]
    eve = before.one(".occasion")["data-day"]
    assert visit(f"/uk/daily/{eve}/").table["data-hand"] == before.table["data-hand"]


def test_every_day_has_a_proven_hand_of_its_own():
    hands = [daily.hand_of(DAY - timedelta(days=n)) for n in range(60)]
    assert len(set(hands)) == 60
    assert all(catalogue("freecell").is_proven(hand) for hand in hands)


def test_a_hand_that_another_day_has_is_drawn_again():
    drawn = daily.hand_of(DAY)
    Day.objects.update(date=DAY + timedelta(days=9))
    assert daily.hand_of(DAY) != drawn


def test_the_future_needs_the_secret_key_and_the_past_outlives_it(settings):
    known, unseen = daily.hand_of(DAY), daily.hand_of(later := DAY + timedelta(days=1))
    Day.objects.filter(date=later).delete()
    settings.SECRET_KEY = "another key altogether"
    assert (daily.hand_of(DAY) == known, daily.hand_of(later) == unseen) == (True, False)


def test_without_the_database_the_same_hand_is_dealt(visit, monkeypatch):
    hand = visit("/en/daily/").table["data-hand"]

    def down(*arguments):
        raise OperationalError

    monkeypatch.setattr("django.db.backends.base.base.BaseDatabaseWrapper.cursor", down)
    assert visit("/en/daily/").table["data-hand"] == hand
    monkeypatch.undo()


@pytest.mark.parametrize("day", ["2026-07-11", "2024-12-31", "2026-02-30", "x"])
def test_other_days_have_no_hand_and_draw_none(visit, day):
    assert (visit(f"/en/daily/{day}/").status, Day.objects.count()) == (404, 0)


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("2026-02-03", "February 2026"),
        ("9999-12-01", "July 2026"),
        ("0001-01-01", "January 2025"),
        ("x", "July 2026"),
    ],
)
def test_the_calendar_keeps_to_the_days_that_there_are(visit, asked, shown):
    assert visit(f"/en/daily/?month={asked}").text("#month") == shown


def test_a_game_begun_before_midnight_counts_for_its_own_day(visit, win, set_clock):
    set_clock("2026-07-10 21:10")
    assert "1 day in a row" in win("2026-07-10 20:58", "2026-07-10 21:10").text(".daily-win")
    page = visit("/en/daily/")
    assert (marks(page), page.stat("daily-streak")) == ({"2026-07-10": "on-the-day"}, 1)


def test_dealing_the_same_hand_again_keeps_its_day(send):
    game = replace(game_of(BEGUN), dealt_at=12345)
    assert load_token(send(dump_token(game), "again").token).dealt_at == 12345


def test_a_past_day_gets_its_mark_but_makes_no_streak(visit, win, set_clock):
    set_clock("2026-07-10 21:10")
    win("2026-07-10 21:00")
    page = visit("/en/daily/")
    assert (marks(page), page.stat("daily-streak")) == ({"2026-07-10": "later"}, 0)


def test_a_win_from_before_the_day_neither_counts_nor_gives_it_away(visit, win):
    assert not win("2026-07-09 20:59").one(".daily-win")
    page = visit("/en/daily/")
    assert (marks(page), page.one(".is-solved"), page.one("[data-won]")) == ({}, None, None)
    assert "Play today’s hand" in visit("/en/profile/").text("#today")
    win("2026-07-09 21:00")
    assert visit("/en/daily/").one(".is-solved #calendar[data-won]")
    assert "1 day in a row. You have won today’s." in visit("/en/profile/").text("#today")


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [([], (0, 0)), ([0, 1, 2], (3, 3)), ([1, 2], (2, 2)), ([2, 3], (0, 2)), ([0, 2, 3, 4], (1, 3))],
)
def test_streaks(days_ago, expected):
    assert streaks([DAY - timedelta(days=n) for n in days_ago], DAY) == expected


def test_a_time_is_compared_with_that_days_ranked_players_only(visit, win):
    for seconds in (100, 300, 400, 500):
        stored_win(a_guest(), seconds, begun_on=DAY)
    stored_win(a_guest(), 900, begun_on=DAY, helped=True)
    stored_win(a_guest(), 900, begun_on=DAY, variant="klondike")
    for other_day in (DAY - timedelta(days=1), DAY + timedelta(days=1)):
        stored_win(a_guest(), 900, begun_on=other_day)
    rebuild()
    expected = "You were faster than 50% of the day’s players (2 of 4)."
    assert expected in win("2026-07-10 08:00").text(".daily-win")
    rebuild()  # Now the player's own time is in there too.
    assert expected in visit("/en/daily/").text("#calendar")


class TestPinning:
    @pytest.fixture
    def pin(self):
        staff = Client(headers={"Accept-Language": "en"})
        staff.force_login(User.objects.create_superuser("admin@example.com"))
        return lambda day, hand: Page(
            staff.post("/admin/games/day/add/", {"date": day, "hand": hand})
        )

    def test_it_replaces_the_draw_and_keeps_the_future_hidden(self, pin, visit, set_clock):
        pin("2026-07-11", "5")
        assert [pin("2026-07-10", "#617").status, pin("2026-07-11", "31465").status] == [302, 302]
        page = visit("/en/daily/")
        assert (page.table["data-hand"], "31465" in page.response.text) == ("617", False)
        set_clock("2026-07-11 09:00")
        assert visit("/en/daily/").table["data-hand"] == "31465"

    def test_todays_hand_stays_once_somebody_may_be_playing_it(self, pin, visit):
        hand = visit("/en/daily/").table["data-hand"]
        assert "Somebody may be playing it" in pin("2026-07-10", "617").text(".errorlist")
        staff, page = Client(), "/admin/games/day/2026-07-10/"
        staff.force_login(User.objects.get())
        changed = Page(staff.post(f"{page}change/", {"hand": 617}, follow=True))
        assert "Somebody may be playing it" in changed.text(".messagelist")
        assert staff.post(f"{page}delete/", {"post": "yes"}).status_code == 403
        assert visit("/en/daily/").table["data-hand"] == hand

    def test_a_hand_that_would_settle_the_day_at_once_is_refused(self, pin):
        stored_win(a_guest(), 100, hand=5, begun_on=DAY)
        assert "has won hand 5" in pin("2026-07-10", "5").text(".errorlist")
        assert pin("2026-07-11", "5").status == 302

    @pytest.mark.parametrize(
        ("day", "hand", "why"),
        [
            ("2026-08-01", "11982", "cannot be won"),
            ("2026-08-01", "0", "from 1 to"),
            ("2026-08-01", "2", "belongs to 2026-07-10"),
            ("2026-07-09", "5", "is past"),
            ("2026-07-10", "5", "has won"),
        ],
    )
    def test_what_is_refused(self, pin, win, day, hand, why):
        win("2026-07-10 08:00")
        assert why in pin(day, hand).text(".errorlist")
        assert list(Day.objects.values_list("hand", flat=True)) == [2]
