from datetime import UTC, date, datetime

import pytest

from games.solver.catalogue import catalogue
from stats import recent_play
from tests.hands import HAND_2_WIN, WON, played
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db
GIVEN_UP = {"won": False, "is_first": False}


@pytest.fixture
def player():
    stored_win(a_guest(), 60, 5)  # Somebody else's games count for nothing.
    return a_guest()


def test_weeks_begin_on_monday_in_kyiv_and_go_back_to_the_earliest_win(player):
    # Summer time ended on Sunday 25 October.
    times = ["10-25 22:00", "10-25 21:59", "10-18 21:00", "10-05 09:00", "09-06 20:59"]
    for hand, time in enumerate(times, 1):
        at = datetime.fromisoformat(f"2026-{time}").replace(tzinfo=UTC)
        stored_win(player, 60, hand, finished_at=at)
        stored_win(player, 60, hand, finished_at=at, **GIVEN_UP)
    weeks = recent_play.wins_by_week(player.results.all(), date(2026, 11, 1))
    assert [(str(week.monday), week.wins, week.percent) for week in weeks] == [
        ("2026-10-26", 1, 50),
        ("2026-10-19", 2, 100),
        ("2026-10-12", 0, 0),
        ("2026-10-05", 1, 50),
    ]
    assert recent_play.wins_by_week(player.results.all(), date(2027, 11, 1)) == []


def test_difficulty_counts_the_latest_games_that_have_one(player, monkeypatch):
    monkeypatch.setattr(recent_play, "LATEST_GAMES", 4)
    easy, medium, hard = map(catalogue("freecell").levels.index, (1, 2, 3))
    for hand, fields in [(medium, {}), (easy, {}), (easy, GIVEN_UP), (hard, GIVEN_UP)]:
        stored_win(player, 60, hand, **fields)
    stored_win(player, 60, 11982, **GIVEN_UP)
    levels = recent_play.by_difficulty(player.results.all(), "freecell")
    assert [(level.wins, level.played) for level in levels] == [(1, 2), (0, 1)]


def test_hands_to_try_again_are_unsolved_winnable_and_named_once(player):
    stored_win(player, 60, 3)
    for hand in (5, 6, 3, 4, 11982, 5):
        stored_win(player, 60, hand, **GIVEN_UP)
    stored_win(player, 60, 4)
    assert recent_play.hands_to_try_again(player.results.all(), "freecell") == [5, 6]


def test_the_page_follows_a_give_up_and_then_a_win(finish, visit):
    finish(played(2, HAND_2_WIN[:1]))
    page = visit("/en/profile/")
    assert (page.one("#try-again a")["href"], page.one("#weeks")) == ("/en/freecell/2/", None)
    finish(WON)
    page = visit("/en/profile/")
    assert (page.one("#try-again"), page.text("#weeks ul")) == (None, "This week 1")
    assert "1 of 2" in page.text("[data-difficulty]")
