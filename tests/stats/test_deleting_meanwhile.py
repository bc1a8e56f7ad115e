"""Results are deleted or merged in the middle of a background count, on another connection."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest
from django.db import connection, connections

from accounts.erasing import erase
from accounts.models import Player, User
from accounts.players import merge_guests
from stats.dashboard.counting import count_changes
from stats.distributions import rebuild
from stats.hand_figures import count_hands
from stats.models import DayTotal, HandFigures, PlayerDay, Recount
from stats.recomputing import catch_up
from tests.stats.people import a_guest, stored_win
from tests.stats.test_recomputing import figures

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time"),
]
_numbers = count()


def delete(guest):
    erase(guest, guest.guest_key)


def merge(guest):
    merge_guests(User.objects.create_user(f"{next(_numbers)}@example.com"), [guest.guest_key])


def unrank(guest):
    guest.results.update(struck=True)


def impatiently(change, guest):
    try:
        connection.cursor().execute("SET lock_timeout = '1s'")
        change(guest)
    finally:
        connections.close_all()


def interrupted(run, before_statement, meanwhile):
    """Whether the run had that many statements. It must finish, and `meanwhile` must not wait."""
    statements = count()

    def interrupt(execute, sql, params, many, context):
        if next(statements) == before_statement:
            with ThreadPoolExecutor(1) as pool:
                pool.submit(meanwhile).result()
        return execute(sql, params, many, context)

    with connection.execute_wrapper(interrupt):
        assert run()
    return next(statements) > before_statement


def at_every_statement(run, change):
    """Yields after each run, in which a guest with one counted and one new win was changed."""
    stored_win(a_guest(), 90)
    for statement in count():
        stored_win(guest := a_guest(), 60)
        run()
        stored_win(guest, 70, hand=3)
        if not interrupted(run, statement, partial(impatiently, change, guest)):
            assert statement > 5
            return
        yield


@pytest.mark.parametrize(
    ("run", "change"),
    [(rebuild, delete), (catch_up, delete), (catch_up, merge), (catch_up, unrank)],
)
def test_the_recompute_finishes_and_the_next_one_is_right(run, change):
    for _ in at_every_statement(run, change):
        catch_up()
        caught_up = figures()
        rebuild()
        assert caught_up == figures()


def test_the_days_totals_lose_nothing_and_keep_nobodys_days():
    before = 1
    for _ in at_every_statement(count_changes, delete):
        count_changes()
        games = DayTotal.objects.get(variant="").games
        assert games - before in (1, 2)  # The new win may have gone before it was read.
        assert (PlayerDay.objects.count(), Recount.objects.count()) == (1, 0)
        before = games


def test_the_days_totals_count_a_merged_guest_once():
    for _ in at_every_statement(count_changes, merge):
        count_changes()
        total, people = DayTotal.objects.get(variant=""), Player.objects.filter(merged_into=None)
        assert (total.players, total.games) == (people.count(), 2 * people.count() - 1)


def test_a_hands_figures_lose_the_deleted():
    for _ in at_every_statement(count_hands, delete):
        count_hands()
        assert list(HandFigures.objects.values_list("hand", "players")) == [(2, 1)]
