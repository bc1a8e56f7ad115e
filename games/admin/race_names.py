"""The names that players race under, which anybody with a race's link can read."""

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from accounts.admin.searching import players_matching
from freecell_site.lib.large_admin import LargeAdmin, however_typed
from games.models import RaceName


@admin.register(RaceName)
class RaceNameAdmin(LargeAdmin[RaceName]):
    list_display = fields = readonly_fields = ("name", "player_number")
    search_help_text = "Part of a name, a player’s number, or an email address."
    after_deleting = "Their races stay, with no name. They can give another."

    def describe(self, request: HttpRequest, row: RaceName) -> str:
        return f"{row.name}, player {row.player_id}"

    def matching(self, request: HttpRequest, term: str) -> Q:
        return Q(name__regex=however_typed(term)) | Q(player__in=players_matching(request, term))

    def has_change_permission(self, request: HttpRequest, obj: RaceName | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: RaceName | None = None) -> bool:
        return request.user.has_perm("games.delete_racename")

    def player_number(self, name: RaceName) -> int:
        return name.player_id
