from datetime import date

import pytest
from django import forms
from django.contrib import admin

from accounts.models import User
from freecell_site.lib.date_field import UnambiguousDateField
from freecell_site.publishing.models import Announcement
from games.models import Day
from tests.markup import Page
from tests.staff import owners_browser

pytestmark = pytest.mark.django_db

DAYS, ANNOUNCEMENTS = "/admin/games/day/", "/admin/freecell_site/announcement/"
NEWS = {"text": "News", "language": "en"}
EXAMPLES = "2027-01-15 or 15.01.2027"


@pytest.mark.parametrize("typed", ["2127-03-01", "01.03.2127", "1.3.2127", "1 March 2127"])
def test_a_date_means_the_same_day_everywhere(typed):
    owner, day = owners_browser(), date(2127, 3, 1)
    owner.post(f"{DAYS}add/", {"date": typed, "hand": 617})
    owner.post(f"{ANNOUNCEMENTS}add/", NEWS | {"starts_on": typed, "ends_on": typed})
    assert Day.objects.get().date == day
    assert Announcement.objects.values_list("starts_on", "ends_on").get() == (day, day)
    Day.objects.create(date=date(2127, 1, 3), hand=5)
    page = Page(owner.get(DAYS, {"since": typed, "until": typed}))
    assert [one.text for one in page.all(".field-hand")] == ["617"]


@pytest.mark.parametrize("typed", ["01/03/2127", "01/03/27", "01.03.27", "31.02.2127"])
def test_an_ambiguous_or_impossible_date_is_refused_with_an_example(typed):
    owner = owners_browser()
    pinned = Page(owner.post(f"{DAYS}add/", {"date": typed, "hand": 617}))
    assert EXAMPLES in pinned.text(".field-date .errorlist")
    news = Page(owner.post(f"{ANNOUNCEMENTS}add/", NEWS | {"starts_on": typed, "ends_on": typed}))
    assert [EXAMPLES in one.text for one in news.all(".errorlist")] == [True, True]
    assert EXAMPLES in Page(owner.get(DAYS, {"since": typed})).text(".messagelist")


def test_no_form_of_the_admin_has_another_kind_of_date(rf):
    request = rf.get("/admin/")
    request.user = User.objects.create_superuser("admin@example.com")
    kinds = {
        type(field)
        for model_admin in admin.site._registry.values()
        if model_admin.has_change_permission(request)
        for field in model_admin.get_form(request).base_fields.values()
        if isinstance(field, forms.DateField | forms.DateTimeField | forms.SplitDateTimeField)
    }
    assert kinds == {UnambiguousDateField}
