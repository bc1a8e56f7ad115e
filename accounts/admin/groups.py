"""Groups, through which staff get their rights."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, Permission
from django.http import HttpRequest

admin.site.unregister(Group)

JOBS = {
    "view_daytotal": "See the front page’s figures",
    "view_player view_result": "See players, with their email addresses and results",
    "view_player view_result restore_guest": "See players, and restore guests",
    "view_user change_email": "Change users’ email addresses",
    "change_user": "Deactivate users",
    "change_result": "Unrank wins",
    "change_distribution": "Start a recompute of percentiles",
    "change_circle delete_circle view_racename delete_racename": "Deal with rude names and titles",
    "add_day change_day delete_day": "Pin hands of the day",
    "add_article change_article delete_article": "Publish articles",
    "add_announcement change_announcement delete_announcement": "Publish announcements",
}
"""By the codenames of the permissions that each takes."""


def _jobs_of(group: Group) -> dict[str, str]:
    """A permission that is no part of a whole job counts as one, so none is hidden or lost."""
    held = {one.codename: one.name for one in (group.permissions.all() if group.pk else [])}
    whole = {job: name for job, name in JOBS.items() if held.keys() >= set(job.split())}
    return whole | {key: name for key, name in held.items() if key not in " ".join(whole).split()}


class GroupForm(forms.ModelForm[Group]):
    jobs = forms.MultipleChoiceField(
        label="Its staff may", widget=forms.CheckboxSelectMultiple, required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        held = _jobs_of(self.instance)
        self.fields["jobs"].choices = (JOBS | held).items()  # type: ignore[attr-defined]
        self.initial["jobs"] = list(held)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    """For superusers alone: whoever may change their own group can give themselves any right."""

    form = GroupForm
    fields = ("name", "jobs")
    change_list_template = "admin/wrapping_list.html"
    list_display = ("name", "staff", "may")
    search_fields = ()

    def staff(self, group: Group) -> str:
        staff = group.user_set.filter(is_staff=True, is_active=True).order_by("email")
        return ", ".join(map(str, staff)) or "No staff"

    def may(self, group: Group) -> str:
        return " ".join(f"{name}." for name in _jobs_of(group).values()) or "No jobs."

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        codenames = " ".join(form.cleaned_data["jobs"]).split()
        form.instance.permissions.set(Permission.objects.filter(codename__in=codenames))
