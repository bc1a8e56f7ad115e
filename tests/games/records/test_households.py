"""What one network address can add to the site."""

from datetime import timedelta

import pytest
from django.core import serializers
from django.test import Client

from games.models import Household, Result
from games.records import daily, households
from games.tasks import forget_searches
from stats.distributions import rebuild
from stats.hand_figures import count_hands
from stats.models import HandFigures
from tests.changes import change
from tests.hands import BEGUN, HAND_2_WIN, WON, as_intentions, played, token_for
from tests.markup import Page

pytestmark = pytest.mark.django_db
HOME = "203.0.113.7"


def post(browser, play=WON, **fields):
    """As the script does: a new guest is given a cookie first."""
    form = change(play, **fields)
    response = browser.post("/en/freecell/results/", form)
    return browser.post("/en/freecell/results/", form) if response.status_code == 202 else response


def test_sixty_guests_from_one_address_weigh_as_a_household(visit, client):
    for number in range(29):
        post(Client(REMOTE_ADDR=f"198.51.100.{number}"), ms=470_000)
    best = post(client, ms=200_000)["Play-Id"]
    for _ in range(60):
        assert post(Client(REMOTE_ADDR=HOME), ms=12_000).status_code == 204
    rebuild()
    count_hands()
    figures = HandFigures.objects.get()
    assert Result.objects.count() == 90
    assert visit(f"/en/wins/{best}/").stat("faster-than") == 100 * 29 // (29 + 4)
    assert (figures.usual_seconds, figures.players) == (470, 30 + 4)


@pytest.mark.parametrize(
    ("addresses", "weight"),
    [
        (["127.0.0.1"] * 6, 6),
        (["::1"] * 6, 6),
        ([f"2001:db8::{number}" for number in range(6)], 4),
        ([f"2001:db8:{number}::1" for number in range(6)], 6),
    ],
)
def test_what_counts_as_one_address(addresses, weight):
    for address in addresses:
        post(Client(REMOTE_ADDR=address))
    assert Result.objects.filter(ranked=True).count() == weight


def test_a_familys_own_people_keep_their_weight_all_day():
    family = [Client(REMOTE_ADDR=HOME) for _ in range(5)]
    for play in (BEGUN, WON):
        for member in family:
            post(member, play)
    wins = Result.objects.filter(won=True).order_by("pk")
    assert [win.ranked for win in wins] == [True] * 4 + [False]


def test_no_address_is_kept_and_the_hashes_last_a_day():
    post(Client(REMOTE_ADDR=HOME))
    assert HOME not in serializers.serialize("json", Household.objects.all())
    forget_searches()
    assert Household.objects.update(day=daily.today() - timedelta(days=1)) == 1
    forget_searches()
    assert not Household.objects.exists()


def test_the_tables_own_form_has_the_same_limit(monkeypatch):
    monkeypatch.setattr(households, "BURST", 3)
    monkeypatch.setattr(households, "GAMES_A_SECOND", 0.001)
    browser = Client(REMOTE_ADDR=HOME)
    assert post(browser).status_code == 204
    for _ in range(4):
        token = token_for(played(2, HAND_2_WIN[:-1]))
        form = {"token": token, "do": as_intentions(HAND_2_WIN[-1:])}
        page = Page(browser.post("/en/freecell/", form))
    assert "has not been counted yet" in page.text()
    assert (Result.objects.count(), post(browser).status_code) == (3, 429)
    assert post(Client(REMOTE_ADDR="203.0.113.8")).status_code == 204


@pytest.mark.parametrize(("limit", "most"), [("GAMES_A_DAY", 2), ("MOVES_A_DAY", 2 * WON.cursor)])
def test_past_a_days_limit_a_game_is_told_to_wait(monkeypatch, limit, most):
    monkeypatch.setattr(households, limit, most)
    browser, secret = Client(REMOTE_ADDR=HOME), "a" * 32
    answers = [post(browser, secret=secret), post(browser), post(browser)]
    assert [answer.status_code for answer in answers] == [204, 204, 429]
    assert "today" in answers[-1].text
    assert post(browser, secret=secret).status_code == 204  # A repeat adds nothing.
    Household.objects.update(day=daily.today() - timedelta(days=1))
    assert post(browser).status_code == 204
