from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from accounts.models import Player, User
from games.models import Result
from games.records.share_keys import link_key, linked_result
from stats.distributions import rebuild
from stats.models import Distribution
from stats.tasks import forget_guests
from tests.hands import WON
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def leave_for(days):
    then = timezone.now() - timedelta(days=days)
    Player.objects.update(created_at=then, renewed_at=None)
    Result.objects.update(finished_at=then)


def figures():
    rebuild()
    return list(Distribution.objects.order_by("hand").values_list("hand", "people"))


def test_only_ranked_wins_outlast_the_cookie_and_no_browser_can_open_them():
    winner, loser = a_guest(), a_guest()
    ranked = stored_win(winner, 100)
    stored_win(winner, 50, hand=3, helped=True)
    stored_win(loser, 60, won=False, is_first=False)
    leave_for(402)
    before = figures()
    forget_guests()
    assert list(Result.objects.all()) == [ranked]
    assert list(Player.objects.values_list("pk", "guest_key")) == [(winner.pk, None)]
    assert figures() == before != []
    assert forget_guests.name in [one["task"] for one in settings.CELERY_BEAT_SCHEDULE.values()]


def test_the_links_to_a_win_that_stays_end():
    key = link_key(stored_win(a_guest(), 100), "replay")
    leave_for(402)
    assert linked_result(key, "replay")
    forget_guests()
    assert Result.objects.exists()
    assert linked_result(key, "replay") is None


def test_a_live_cookie_and_an_account_keep_everything():
    user = Player.objects.create(user=User.objects.create_user("a@example.com"))
    stored_win(user, 50, helped=True)
    leave_for(4000)
    recent = a_guest()
    stored_win(recent, 50, helped=True, finished_at=timezone.now() - timedelta(days=399))
    Player.objects.update(created_at=timezone.now() - timedelta(days=4000))
    forget_guests()
    assert Result.objects.count() == 2


@pytest.mark.parametrize("renewal", ["a late game", "asking to sign in"])
def test_whatever_renews_the_cookie_keeps_the_record(client, finish, renewal):
    finish(WON)
    leave_for(402)
    if renewal == "a late game":
        finish(WON)
        Result.objects.update(finished_at=timezone.now() - timedelta(days=402))
    else:
        assert "guest" in client.post("/en/sign-in/", {"email": "a@example.com"}).cookies
    forget_guests()
    assert Player.objects.get().guest_key
