import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import merge_guests
from games.engine.variants import VARIANTS
from games.models import Day
from games.state.tokens import dump_token, load_token
from stats.daily import streaks
from stats.distributions import rebuild
from stats.models import Distribution, Sample, daily_name
from stats.recomputing import catch_up
from stats.tallies import refresh_tally
from tests.days import DAY, utc
from tests.hands import BEGUN, WON, attempt_of, part_of_a_win
from tests.markup import Page
from tests.stats.people import a_guest, stored_win

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]


@pytest.fixture
def win(client):
    """Wins hand 2, which is that of DAY."""
    Day.objects.create(date=DAY, hand=2)

    def win(dealt, finished=None, seconds=300):
        begun, ended = (int(utc(text).timestamp() * 1000) for text in (dealt, finished or dealt))
        attempt = replace(attempt_of(WON, seconds, at_ms=ended), dealt_at=begun)
        client.post("/en/freecell/results/", {"token": dump_token(attempt)})
        return Page(client.get(f"/en/wins/{attempt.play_id}/"))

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
    said = win("2026-07-10 20:58", "2026-07-10 21:10").text(".daily-win")
    assert said == "Hand of the day, 10 July ."
    page = visit("/en/daily/")
    assert (marks(page), page.stat("daily-streak")) == ({"2026-07-10": "on-the-day"}, 1)


def test_dealing_the_same_hand_again_keeps_its_day(submit):
    attempt = replace(attempt_of(BEGUN), dealt_at=12345)
    assert load_token(submit(dump_token(attempt), "again").token).dealt_at == 12345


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
    assert "1 day in a row. Today’s hand is won." in visit("/en/profile/").text("#today")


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


def days_won(player, variant, days_ago):
    """In every variant the same numbers, so that a query which ignores the variant is found."""
    for back in days_ago:
        day = DAY - timedelta(days=back)
        Day.objects.get_or_create(variant=variant, date=day, hand=500 + back)
        stored_win(player, 100, 500 + back, variant=variant, begun_on=day)
    refresh_tally(player, variant)


def hrefs(page, selector):
    return [link["href"] for link in page.all(selector)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_has_its_own_table_calendar_streak_and_comparison(client, visit, variant):
    home = "/en/daily/" if variant == "freecell" else f"/en/{variant}/daily/"
    won, other = part_of_a_win(variant), next(one for one in VARIANTS if one != variant)
    for one in (variant, other):
        Day.objects.create(variant=one, date=DAY, hand=won.hand)
    for one, seconds in [(variant, 100), (variant, 900), (other, 900)]:
        stored_win(a_guest(), seconds, won.hand, variant=one, begun_on=DAY)
    rebuild()
    page = visit(f"/en/{variant}/daily/")
    assert (load_token(page.token).play.variant, page.table["data-hand"]) == (
        variant,
        str(won.hand),
    )
    assert page.one("[rel=canonical]")["href"].endswith(f"testserver{home}")
    assert set(hrefs(page, '.games > [href$="/daily/"], .here .today')) == {home}
    assert all(href.startswith(home) for href in hrefs(page, "#calendar a"))

    now = int(timezone.now().timestamp() * 1000)
    attempt = replace(attempt_of(won, 300, at_ms=now), dealt_at=now - 400_000)
    client.post(f"/en/{variant}/results/", {"token": dump_token(attempt)})
    player = Player.objects.latest("pk")
    days_won(player, variant, [1])
    days_won(player, other, [1, 2, 3])
    dialog = visit(f"/en/wins/{attempt.play_id}/")
    expected = "2 days in a row. You were faster than 50% of the day’s players (1 of 2)"
    assert expected in dialog.text(".daily-win")
    assert hrefs(dialog, ".daily-win a") == [f"{home}{DAY}/#calendar"]
    page = visit(home)
    assert page.one(".is-solved")
    assert not visit(f"/en/{other}/daily/").one(".is-solved")
    for shown in (page, visit(page.one("#calendar")["hx-get"])):
        assert (list(marks(shown)), shown.stat("daily-streak")) == (["2026-07-09", str(DAY)], 2)
    assert visit(f"{home}2026-07-09/").table["data-hand"] == "501"
    assert hrefs(visit(f"{home}2026-07-11/"), "main .primary") == [home]
    for model in (Sample, Distribution):  # SQLite would not say.
        assert len(daily_name(variant)) <= model._meta.get_field("variant").max_length


def test_away_from_a_table_the_header_leads_to_the_game_in_question(visit):
    def daily_link(url):
        return hrefs(visit(url), 'header [href$="/daily/"]')[0]

    assert daily_link("/en/about/") == "/en/daily/"
    visit("/en/spider-2/"), visit("/en/klondike/")
    assert daily_link("/en/about/") == "/en/klondike/daily/"
    assert daily_link("/en/spider/rules/") == "/en/spider-2/daily/"


def test_the_list_of_games_puts_one_hand_of_each_game_first_and_draws_none(
    visit, finish, django_assert_max_num_queries
):
    finish(WON)
    days_won(Player.objects.get(), "spider-2", [0])
    days_won(Player.objects.get(), "klondike", [1])
    visit("/en/spider-2/")
    with django_assert_max_num_queries(3):
        page = visit("/en/games/")
    first = ["/en/daily/", "/en/klondike/daily/", "/en/spider-2/daily/#calendar"]
    assert hrefs(page, ".quiet-links .daily")[:3] == first
    assert hrefs(page, ".variants a:has(.check)") == first[2:]
    assert (len(set(hrefs(page, "#today .daily"))), Day.objects.count()) == (len(VARIANTS), 2)


def test_the_profile_has_the_game_played_last_and_each_streak_that_is_going(visit, finish):
    finish(WON)
    for variant, days_ago in [("freecell", [2, 3]), ("klondike", [1, 2]), ("spider-1", [0])]:
        days_won(Player.objects.get(), variant, days_ago)
    visit("/en/spider-4/")
    assert [" ".join(row.text.split()) for row in visit("/en/profile/").all("#today li")] == [
        "Spider, four suits Play today’s hand",
        "Klondike 2 days in a row. Play today’s hand",
        "Spider, one suit 1 day in a row. Today’s hand is won.",
    ]


def test_guests_days_join_into_one_streak_with_one_time_each_and_are_downloaded(client, visit):
    phone, tablet, stranger = a_guest(), a_guest(), a_guest()
    for guest, days_ago in [(phone, [0, 2]), (tablet, [0, 1]), (stranger, [0])]:
        days_won(guest, "klondike", days_ago)
    rebuild()
    user = User.objects.create_user("ann@example.com")
    merge_guests(user, [phone.guest_key, tablet.guest_key])
    client.force_login(user)
    for _ in ("before the recompute", "after it"):
        page = visit("/en/klondike/daily/")
        assert (page.stat("daily-streak"), "The usual time" in page.text("#calendar")) == (3, True)
        catch_up()
    results = json.loads(b"".join(client.get("/en/profile/data/").streaming_content))["results"]
    assert {(one["variant"], one["hand"], one["begun_on"]) for one in results} == {
        (day.variant, day.hand, str(day.date)) for day in Day.objects.all()
    }
