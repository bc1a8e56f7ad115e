import re

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.admin.searching import players_matching
from freecell_site.lib.large_admin import LargeAdmin
from stats.circles.membership import delete_circle
from stats.circles.models import Circle, Member


class MemberInline(admin.TabularInline[Member, Circle]):
    model = Member
    fields = readonly_fields = ("name", "player_number", "joined_at")
    verbose_name_plural = "Members. The first one runs the circle"

    def has_add_permission(self, request: HttpRequest, obj: Circle | None = None) -> bool:
        return False

    def player_number(self, member: Member) -> int:
        return member.player_id


@admin.register(Circle)
class CircleAdmin(LargeAdmin[Circle]):
    """It never shows a circle's invitation, with which an admin could join it."""

    list_display = fields = readonly_fields = ("title", "variant", "size", "created_at")
    inlines = [MemberInline]
    search_help_text = "Part of a title or a name, a player’s number, or an email address."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Circle]:
        return super().get_queryset(request).prefetch_related("members")

    def matching(self, term: str) -> Q:
        # SQLite, and PostgreSQL in the C locale, ignore case only in ASCII.
        text = "".join(f"({re.escape(one.lower())}|{re.escape(one.upper())})" for one in term)
        members = Member.objects.filter(Q(name__regex=text) | Q(player__in=players_matching(term)))
        return Q(title__regex=text) | Q(pk__in=members.values("circle"))

    def has_change_permission(self, request: HttpRequest, obj: Circle | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Circle | None = None) -> bool:
        return request.user.has_perm("stats.delete_circle")

    def delete_model(self, request: HttpRequest, obj: Circle) -> None:
        delete_circle(obj.pk)

    @admin.display(description="members")
    def size(self, circle: Circle) -> int:
        return len(circle.members.all())
