from datetime import timedelta

import pytest
from django.db import OperationalError

from games.engine.variants import VARIANTS
from games.models import Day
from games.records import daily
from games.solver.catalogue import EASY, HARD, MEDIUM, SIZE, UNGRADED, Catalogue, catalogue
from tests.days import DAY

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]


def draws(variant, days):
    return [daily.hand_of(DAY - timedelta(days=back), variant) for back in range(days)]


@pytest.fixture
def set_levels(monkeypatch):
    def set_levels(levels):
        known = Catalogue(bytes(SIZE), bytes(levels.get(hand, 0) for hand in range(SIZE)), {})
        monkeypatch.setattr(daily, "catalogue", lambda variant: known)

    return set_levels


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_day_has_a_proven_hand_of_its_own(variant):
    hands = draws(variant, 15)
    assert len(set(hands)) == 15
    assert all(catalogue(variant).is_proven(hand) for hand in hands)


@pytest.mark.parametrize(
    ("variant", "in_order"),
    [("spider-4", [{7, 8}, {9}, {5}, {6}]), ("freecell", [{5, 7, 8}, {9}, {6}])],
)
def test_harder_hands_wait_until_the_fair_ones_are_used_up(set_levels, visit, variant, in_order):
    set_levels({5: 3, 6: 4, 7: 1, 8: 2, 9: UNGRADED})
    hands = iter(draws(variant, 5))
    assert [{next(hands) for _ in alike} for alike in in_order] == in_order
    assert visit(f"/en/{variant}/daily/2026-01-01/").status == 404


def test_past_days_leave_the_few_fair_hands_of_four_suits_to_today():
    levels = catalogue("spider-4").levels
    assert levels[daily.hand_of(daily.today(), "spider-4")] in (EASY, MEDIUM)
    assert levels[daily.hand_of(daily.FIRST_DAY, "spider-4")] == HARD
    assert catalogue("klondike").levels[daily.hand_of(daily.FIRST_DAY, "klondike")] != HARD


def test_a_new_catalogue_changes_no_day_that_has_been_shown(set_levels):
    shown = draws("klondike", 2)
    set_levels({1: 1})
    assert draws("klondike", 3) == [*shown, 1]


def test_a_hand_that_another_day_of_the_variant_has_is_drawn_again():
    drawn = daily.hand_of(DAY, "freecell")
    Day.objects.update(variant="klondike")
    assert daily.hand_of(DAY, "freecell") == drawn
    Day.objects.update(date=DAY + timedelta(days=9))
    assert daily.hand_of(DAY, "freecell") != drawn


@pytest.mark.parametrize("variant", ["freecell", "klondike"])
def test_the_future_needs_the_secret_key_and_the_past_outlives_it(settings, variant):
    days = DAY, DAY + timedelta(days=1)
    known, unseen = (daily.hand_of(day, variant) for day in days)
    Day.objects.filter(date=days[1]).delete()
    settings.SECRET_KEY = "another key altogether"
    assert [daily.hand_of(day, variant) in (known, unseen) for day in days] == [True, False]


@pytest.mark.parametrize("url", ["/en/daily/", "/en/spider-1/daily/"])
@pytest.mark.parametrize("is_pinned", [False, True])
def test_without_the_database_the_same_hand_is_dealt(visit, monkeypatch, url, is_pinned):
    if is_pinned:
        Day.objects.bulk_create(Day(variant=variant, date=DAY, hand=1) for variant in VARIANTS)
    hand = visit(url).table["data-hand"]
    if not is_pinned:  # Then even a process that has never read the day agrees.
        monkeypatch.setattr(daily, "_last_read", {})

    def down(*arguments):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.base.base.BaseDatabaseWrapper.cursor", down)
        assert visit(url).table["data-hand"] == hand
