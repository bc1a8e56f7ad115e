"""Waiting for a row that another connection holds. tests/stack has the presses themselves."""

from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest
from django.db import connection, connections, transaction

from accounts.models import Player
from freecell_site.lib import row_locks
from freecell_site.lib.row_locks import PRESS_SECONDS, BusyError, locked_rows
from tests.stats.people import a_guest

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite locks no rows"),
]


def lock(player, seconds):
    try:
        with transaction.atomic():
            return locked_rows(Player.objects.filter(pk=player.pk), seconds)
    finally:
        connections.close_all()


def test_a_wait_ends_and_concerns_nobody_else():
    held, other = a_guest(), a_guest()
    with ThreadPoolExecutor() as pool, transaction.atomic():
        held.save()
        assert pool.submit(lock, other, 0).result() == [other]
        assert isinstance(pool.submit(lock, held, 0.05).exception(), BusyError)


def test_only_half_the_threads_wait_long_and_they_see_what_came_of_it(settings, monkeypatch):
    monkeypatch.setattr(row_locks, "BRIEF_SECONDS", 0)
    held, places = a_guest(), settings.WEB_THREADS // 2
    with ThreadPoolExecutor(places + 1) as pool:
        with transaction.atomic():
            Player.objects.filter(pk=held.pk).delete()
            presses = [pool.submit(lock, held, PRESS_SECONDS) for _ in range(places + 1)]
            (refused,), waiting = wait(presses, return_when=FIRST_COMPLETED)
        assert "too many" in str(refused.exception())
        assert [press.result() for press in waiting] == [[]] * places
