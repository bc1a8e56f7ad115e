from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.admin.searching import players_matching
from freecell_site.lib.large_admin import LargeAdmin, however_typed, may_see
from freecell_site.lib.name_field import NameField
from stats.circles.membership import (
    change_name,
    change_title,
    delete_circle,
    remove,
    require_free_name,
)
from stats.circles.models import TITLE_LENGTH, Circle, Member


class CircleForm(forms.ModelForm[Circle]):
    title = NameField(TITLE_LENGTH)


class MemberForm(forms.ModelForm[Member]):
    name = NameField()

    def clean(self) -> None:
        if name := self.cleaned_data.get("name"):
            require_free_name(name, self.instance.circle.members.exclude(pk=self.instance.pk))


@admin.register(Member)
class MemberAdmin(LargeAdmin[Member]):
    """One name, which is reached from its circle and leads back there."""

    form = MemberForm
    fields = ("name", "circle")
    readonly_fields = ("circle",)
    after_deleting = "They keep their games, and cannot come back by the present invitation."

    def describe(self, request: HttpRequest, row: Member) -> str:
        return f"{row.name}, in the circle “{row.circle}”"

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        return may_see(request, "stats.view_circle")

    def has_change_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        return request.user.has_perm("stats.change_circle")

    def has_delete_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        """Django asks this before it deletes their circle."""
        return request.user.has_perm("stats.delete_circle")

    def delete_model(self, request: HttpRequest, obj: Member) -> None:
        remove(obj)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:stats_circle_changelist")

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        change_name(obj, obj.name)

    def response_post_save_change(self, request: HttpRequest, obj: Member) -> Any:
        return redirect("admin:stats_circle_change", obj.circle_id)


@admin.register(Circle)
class CircleAdmin(LargeAdmin[Circle]):
    """It never shows a circle's invitation, with which an admin could join it."""

    form = CircleForm
    list_display = ("title", "variant", "size", "created_at")
    fields = ("title", "variant", "created_at", "people")
    readonly_fields = ("variant", "created_at", "people")
    search_help_text = "Part of a title or a name, a player’s number, or an email address."
    after_deleting = "It cannot be brought back. Its members keep their games."

    def describe(self, request: HttpRequest, row: Circle) -> str:
        return f"{row}: {', '.join(one.name for one in row.members.all())}"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Circle]:
        return super().get_queryset(request).prefetch_related("members")

    def matching(self, request: HttpRequest, term: str) -> Q:
        text = however_typed(term)
        members = Member.objects.filter(
            Q(name__regex=text) | Q(player__in=players_matching(request, term))
        )
        return Q(title__regex=text) | Q(pk__in=members.values("circle"))

    def save_model(self, request: HttpRequest, obj: Circle, form: Any, change: bool) -> None:
        change_title(obj, obj.title)

    def has_delete_permission(self, request: HttpRequest, obj: Circle | None = None) -> bool:
        return request.user.has_perm("stats.delete_circle")

    def delete_model(self, request: HttpRequest, obj: Circle) -> None:
        delete_circle(obj.pk)

    @admin.display(description="members")
    def size(self, circle: Circle) -> int:
        return len(circle.members.all())

    @admin.display(description="members")
    def people(self, circle: Circle) -> str:
        rows = (
            (reverse("admin:stats_member_change", args=[one.pk]), one.name, one.player_id)
            for one in circle.members.all()
        )
        items = format_html_join("", '<li><a href="{}">{}</a>, player {}</li>', rows)
        return format_html('<ol class="members">{}</ol>The first one runs the circle.', items)
