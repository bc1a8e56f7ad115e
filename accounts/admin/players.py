import secrets
import textwrap
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from accounts import restore_links
from accounts.admin.records import RecordFields
from accounts.admin.searching import players_matching
from accounts.models import RESTORE_DAYS, Player, User
from freecell_site.lib.large_admin import LargeAdmin
from freecell_site.lib.site import site_origin


@admin.register(Player)
class PlayerAdmin(RecordFields, LargeAdmin[Player]):
    change_list_template = "admin/wrapping_list.html"
    list_display = ["who", "results", "created_at"]
    list_select_related = ["user", "merged_into__user"]
    search_help_text = "A player’s number, or part of an email address."
    fields = readonly_fields = (
        *("user", "last_game", "xp", "counts", "results"),
        *("created_at", "merged_into", "is_synthetic"),
    )
    needed_to_see = {"results": "games.view_result", "user": "accounts.view_user"}

    def matching(self, request: HttpRequest, term: str) -> Q:
        return Q(pk__in=players_matching(request, term))

    def who(self, player: Player) -> str:
        return f"{player}, now {player.merged_into}" if player.merged_into else str(player)

    def get_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        if obj and obj.merged_into:  # Their games are on that player's page.
            return ["merged_into", "created_at"]
        unset = [name for name in ("user", "merged_into", "is_synthetic") if not getattr(obj, name)]
        return [name for name in super().get_fields(request, obj) if name not in unset]

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.issue_restore_link)
        return [path("<int:pk>/restore/", view, name="restore-link"), *super().get_urls()]

    def issue_restore_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        staff = request.user
        may_issue = self.has_view_permission(request) and staff.has_perm("accounts.restore_guest")
        if not (may_issue and isinstance(staff, User)):
            raise PermissionDenied
        guest = get_object_or_404(Player, pk=pk)
        if not guest.is_guest:
            messages.error(request, "Only a guest who still has their own record needs a link.")
            return redirect("admin:accounts_player_change", pk)
        context: dict[str, Any] = {"row": guest, "days": RESTORE_DAYS}
        if not (seed := request.POST.get("seed")):
            context |= {"seed": secrets.token_hex(20), "last_game": self.last_game(guest)}
            title = f"Issue a restore link for {guest}?"
            return self.step(request, "accounts/player/restore.html", title, context)
        with transaction.atomic():
            link, key, is_new = restore_links.issue(guest, staff, seed)
            if is_new:
                self.log_change(request, guest, "Issued a restore link.")
        context |= {"link": link, "code": " ".join(textwrap.wrap(key, 4))}
        context["languages"] = dict(settings.LANGUAGES)
        context["urls"] = {
            name: restore_links.url(site_origin(request), code, key)
            for code, name in settings.LANGUAGES
        }
        title = f"Restore link for {guest}"
        return self.step(request, "accounts/player/restore_link.html", title, context)
