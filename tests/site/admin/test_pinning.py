"""Pinning a hand of the day."""

import pytest

from games.models import Day
from tests.markup import Page
from tests.site.admin.lists import listed

pytestmark = pytest.mark.django_db


def test_the_last_day_of_the_calendar_can_be_pinned_and_found(staff):
    staff.post("/admin/games/day/add/", {"date": "9999-12-31", "hand": 617})
    assert Day.objects.get().hand == 617
    for query in ("", "since=9999-12-31", "date__year=9999&date__month=12&date__day=31"):
        assert len(listed(staff, f"/admin/games/day/?{query}")) == 1


def test_pinning_another_game_starts_from_the_same_day(staff):
    form = {"date": "31.12.9999", "hand": 617, "_addanother": ""}
    page = Page(staff.post("/admin/games/day/add/", form, follow=True))
    assert page.one("[name=date]")["value"] == "9999-12-31"
