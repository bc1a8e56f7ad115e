"""Groups of staff, and the jobs that they give."""

import pytest
from django.contrib.auth.models import Group, Permission

from accounts.admin.groups import JOBS
from accounts.models import User
from tests.markup import Page
from tests.staff import owners_browser, staff_browser

pytestmark = pytest.mark.django_db


def test_nobody_widens_their_own_group():
    group, helper = Group.objects.create(name="Editors"), staff_browser("change_group")
    for url in ("add/", f"{group.pk}/change/", f"{group.pk}/delete/"):
        assert helper.post(f"/admin/auth/group/{url}", {"name": "Mine"}).status_code == 403


def test_a_group_is_given_jobs_whose_permissions_all_exist():
    staff = owners_browser()
    boxes = Page(staff.get("/admin/auth/group/add/")).all("[name=jobs]")
    jobs = [box["value"] for box in boxes]
    staff.post("/admin/auth/group/add/", {"name": "All", "jobs": jobs})
    given = Group.objects.get().permissions.values_list("codename", flat=True)
    assert sorted(given) == sorted(set(" ".join(JOBS).split()))


def test_the_list_of_groups_says_who_may_do_what():
    staff = owners_browser()
    group = Group.objects.create(name="Helpers")
    group.permissions.set(Permission.objects.filter(codename="change_result"))
    for name, is_staff in [("maria", True), ("gone", False)]:
        User.objects.create_user(f"{name}@example.com", is_staff=is_staff).groups.add(group)
    row = Page(staff.get("/admin/auth/group/")).text("#result_list tbody tr")
    assert row == "Helpers maria@example.com Unrank wins."


def test_a_groups_other_permissions_are_shown_and_kept_until_they_are_unticked():
    staff = owners_browser()
    group, held = Group.objects.create(name="Old"), ["add_article", "change_result"]
    group.permissions.set(Permission.objects.filter(codename__in=held))
    url = f"/admin/auth/group/{group.pk}/change/"
    ticked = Page(staff.get(url)).all("label:has([name=jobs][checked])")
    assert [label.text.strip() for label in ticked] == ["Unrank wins", "Can add article"]
    for jobs, left in [(ticked, held), (ticked[:1], held[1:])]:
        staff.post(url, {"name": "Old", "jobs": [label.input["value"] for label in jobs]})
        assert sorted(one.codename for one in group.permissions.all()) == left
