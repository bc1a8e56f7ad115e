from importlib import import_module

from allauth.account.models import EmailAddress
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.emails import canonical_email
from accounts.lib.large_admin import LargeAdmin, players_matching
from accounts.models import Player, User

# A user's one address is on the user, so allauth's list of addresses would only mislead.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)


def _results_link(**query: str | int) -> str:
    address = reverse("admin:games_result_changelist", query=query)
    return format_html('<a href="{}">Results</a>', address)


@admin.register(User)
class UserAdmin(LargeAdmin[User]):
    list_display = ["email", "is_active", "is_staff", "date_joined", "last_login"]
    list_filter = ["is_active", "is_staff"]
    search_help_text = "An email address, or part of one."
    fields = [
        "email",
        "date_joined",
        "last_login",
        "results",
        "is_active",
        "is_staff",
        "is_superuser",
        "groups",
    ]
    actions = ["deactivate", "reactivate"]

    def matching(self, term: str) -> Q:
        return Q(email__contains=canonical_email(term))

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        rights = [] if request.user.is_superuser else ["is_staff", "is_superuser", "groups"]
        if obj == request.user:  # Or the only admin could lock themselves out.
            rights = ["is_active", "is_staff", "is_superuser", "groups"]
        return ["email", "date_joined", "last_login", "results", *rights]

    @admin.display
    def results(self, user: User) -> str:
        return _results_link(q=user.email)

    @admin.action(description="Deactivate the selected users", permissions=["change"])
    def deactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        own = Q(email=request.user.get_username())
        if users.filter(own).exists():
            messages.warning(request, "You cannot deactivate yourself.")
        self.change_rows(request, users.exclude(own), "Deactivated", is_active=False)

    @admin.action(description="Reactivate the selected users", permissions=["change"])
    def reactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.change_rows(request, users, "Reactivated", is_active=True)


@admin.register(Player)
class PlayerAdmin(LargeAdmin[Player]):
    list_display = ["id", "results", "__str__", "created_at", "merged_into"]
    list_select_related = ["user", "merged_into__user"]
    search_help_text = "A player’s number, or part of an email address."
    fields = readonly_fields = ("user", "created_at", "merged_into", "is_synthetic", "results")

    def matching(self, term: str) -> Q:
        return Q(pk__in=players_matching(term))

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    @admin.display
    def results(self, player: Player) -> str:
        return _results_link(player=player.pk)
