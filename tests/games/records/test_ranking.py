"""Which wins count against other people's."""

from datetime import timedelta
from io import StringIO
from itertools import permutations
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpResponse
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.players import merge_guests
from games.models import Result
from games.records.share_keys import link_key
from games.state.tokens import now_ms
from stats.distributions import rebuild
from stats.models import MEDIANS, Distribution
from stats.recomputing import catch_up
from tests.changes import HOUR_MS, change
from tests.hands import HAND_2_WIN, WON, played, token_for
from tests.stats.people import a_guest, stored_win

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("time_enough")]
THREE, THIRTEEN = (played(2, HAND_2_WIN[:moves]) for moves in (3, 13))


def ranked():
    return list(Result.objects.filter(won=True).order_by("pk").values_list("ranked", flat=True))


def signed_in(browser=None):
    browser = browser or Client()
    browser.force_login(User.objects.get_or_create(email="ann@example.com")[0])
    return browser


def sign_in(browser, email="ann@example.com"):
    """By a link, so that the site sees the browser's cookies."""
    call_command("make_admin", email, stdout=(output := StringIO()))
    link = output.getvalue().split()[-1]
    assert browser.post(link[link.index("/", 8) :]).status_code == 302


@pytest.fixture
def end(client):
    """Sends one play's endings as the script does."""
    secret = uuid4().hex

    def end(play, seconds, **fields):
        form = change(play, secret=secret, ms=seconds * 1000, **fields)
        assert 204 in (client.post("/en/freecell/results/", form).status_code for _ in range(2))

    return end


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("gave_up_first", [True, False])
def test_only_the_first_game_of_a_hand_is_ranked(finish, visit, order, gave_up_first):
    games = list(enumerate([THREE, WON] if gave_up_first else [WON, THREE]))
    ids = {
        play.is_won: finish(play, at_ms=HOUR_MS + at) for at, play in (games[one] for one in order)
    }
    assert ranked() == [not gave_up_first]
    summary = visit(f"/en/wins/{ids[True]}/")
    assert summary.stat("xp-earned") == Result.objects.get(won=True).score
    assert ("played this hand before" in summary.text(".in-detail")) == gave_up_first


def test_a_loss_as_a_guest_counts_once_the_guest_has_signed_in(finish, client):
    finish(THREE, at_ms=HOUR_MS)
    finish(WON, browser=signed_in())
    assert ranked() == [True]
    sign_in(client)
    assert ranked() == [False]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="it is about PostgreSQL's planner")
def test_joining_an_account_reads_a_long_record_only_a_few_times():
    guest, games = a_guest(), 1000
    same = {"player": guest, "variant": "freecell", "won": True, "helped": False, "is_first": True}
    same |= {"moves": 4, "elapsed_ms": 9000, "score": 780, "finished_at": timezone.now()}
    Result.objects.bulk_create(Result(play_id=uuid4(), hand=n, **same) for n in range(games))
    read = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = %s"
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE games_result")
        (before,) = cursor.execute(read, ["games_result"]).fetchone()
        merge_guests(User.objects.create_user("ann@example.com"), [guest.guest_key])
        (after,) = cursor.execute(read, ["games_result"]).fetchone()
    assert games <= after - before < 20 * games


def test_withdrawing_a_loss_does_not_rank_the_game_that_followed_it(end, finish):
    end(THREE, 10)
    finish(WON)
    assert ranked() == [False]
    end(THREE, 10, resumed=1)
    assert (Result.objects.count(), ranked()) == (1, [False])


def test_a_game_that_went_on_after_its_loss_is_its_own_first_game(end):
    end(THREE, 10)
    end(WON, 300)
    assert (Result.objects.count(), ranked()) == (1, [True])


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_game_given_up_twice_is_stored_as_it_was_left_last(end, order):
    endings = [(THREE, 10, {}), (THREE, 10, {"resumed": 1}), (THIRTEEN, 50, {})]
    for play, seconds, fields in (endings[one] for one in order):
        end(play, seconds, **fields)
    assert Result.objects.get().log == THIRTEEN.log


def test_a_reviewed_loss_is_withdrawn_and_its_solution_stays_seen(
    end, visit, client, tasks_run_at_once
):
    end(THREE, 10)
    for _ in range(2):
        visit(f"/en/reviews/{Result.objects.get().play_id.hex}/")
    del client.cookies["studied"]
    end(THREE, 10, resumed=1)
    assert not Result.objects.exists()
    end(WON, 300, at=now_ms())
    assert ranked() == [False]


def test_dealing_again_within_a_play_keeps_its_clock(client):
    form = change(WON, token=token_for(THREE, seconds=1800), again=1, ms=17_000)
    assert 204 in (client.post("/en/freecell/results/", form).status_code for _ in range(2))
    assert Result.objects.get().seconds == 1800


class TestSeenSolutions:
    def test_on_another_device_of_the_account(self, finish):
        signed_in().get("/en/solver/?hand=2")
        finish(WON, browser=signed_in())
        assert ranked() == [False]

    @pytest.mark.parametrize("has_record", [True, False])
    def test_by_a_guest_who_then_signs_in(self, finish, client, has_record):
        if has_record:
            finish(played(1, [("6S", "c1")]))
        client.get("/en/solver/?hand=2")
        if has_record:
            del client.cookies["studied"]
        sign_in(client)
        finish(WON, browser=signed_in())
        assert ranked() == [False]

    def test_by_an_account_that_the_winner_then_joins(self, finish, client):
        signed_in().get("/en/solver/?hand=2")
        finish(WON)
        sign_in(client)
        assert ranked() == [False]

    def test_a_win_that_was_played_before_stays_ranked_however_late_it_arrives(
        self, finish, client
    ):
        client.get("/en/solver/?hand=2")
        finish(WON, at_ms=now_ms() - HOUR_MS)
        sign_in(client)
        assert ranked() == [True]

    @pytest.mark.parametrize("hours_ago", [1, 0])
    def test_a_cookie_with_no_times_dates_from_its_signature(self, finish, client, hours_ago):
        client.cookies["studied"] = signed_cookie("studied", "klondike:2.freecell:2")
        finish(WON, at_ms=now_ms() - hours_ago * HOUR_MS)
        assert ranked() == [bool(hours_ago)]

    @pytest.mark.parametrize("is_guest_first", [True, False])
    def test_they_do_not_pass_to_the_next_account_in_a_browser(
        self, finish, client, is_guest_first
    ):
        if not is_guest_first:
            sign_in(client, "bob@example.com")
        client.get("/en/solver/?hand=2")
        if is_guest_first:
            sign_in(client, "bob@example.com")
            client.post("/en/sign-out/")
        finish(WON, browser=signed_in())
        sign_in(client)
        assert ranked() == [True]

    def test_a_race_says_that_its_replay_was_watched(self, finish, visit):
        rival = Result.objects.get(play_id=finish(WON, browser=Client()))
        visit(f"/en/replay/{link_key(rival, 'replay')}/")
        table = visit(f"/en/wins/{finish(WON)}/?race={link_key(rival, 'race')}")
        assert table.text("[data-race-result]").endswith("42 moves You: after seeing a solution.")


def signed_cookie(name, value):
    response = HttpResponse()
    response.set_signed_cookie(name, value)
    return response.cookies[name].value


@pytest.mark.django_db(transaction=True)
def test_stored_retries_leave_the_percentiles_at_the_upgrade():
    for lost_at in (-1, 1, None):
        player, now = a_guest(), timezone.now()
        stored_win(player, 100, finished_at=now)
        if lost_at:
            at = now + timedelta(hours=lost_at)
            stored_win(player, 100, won=False, is_first=False, finished_at=at)
    rebuild()
    MigrationExecutor(connection).migrate([("games", "0007_days_of_every_variant")])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    catch_up()
    assert ranked() == [False, True, True]
    assert Distribution.objects.get(hand=MEDIANS).people == 2
