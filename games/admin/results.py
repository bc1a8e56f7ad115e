from uuid import UUID

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.timezone import localtime

from accounts.lib.large_admin import LargeAdmin, as_number, players_matching
from games.admin.days import DayAdmin
from games.engine.variants import VARIANTS
from games.models import Day, Result
from games.text.messages import clock_time

LISTED = ("hand", "is_ranked", "time", "moves", "won", "variant", "who", "finished")
DETAILS = ("player", "score", "helped", "is_first", "play_id", "log")

admin.site.register(Day, DayAdmin)


@admin.register(Result)
class ResultAdmin(LargeAdmin[Result]):
    list_display = LISTED
    list_filter = ["variant", "won", "struck"]
    list_select_related = ["player__user"]
    search_help_text = "A hand, a variant, “Guest 12”, part of an email address, or a play id."
    readonly_fields = (*LISTED, *DETAILS)
    fields = (*LISTED, *DETAILS, "struck")
    actions = ["unrank", "rank_again"]

    def matching(self, term: str) -> Q:
        if not term.lower().startswith("guest") and (hand := as_number(term)) is not None:
            return Q(hand=hand)
        if term.lower() in VARIANTS:
            return Q(variant=term.lower())
        try:
            return Q(play_id=UUID(term))
        except ValueError:
            return Q(player__in=players_matching(term))

    @admin.display
    def time(self, result: Result) -> str:
        return clock_time(result.seconds)

    @admin.display
    def who(self, result: Result) -> str:
        return Truncator(str(result.player)).chars(24)

    @admin.display
    def finished(self, result: Result) -> str:
        return f"{localtime(result.finished_at):%Y-%m-%d %H:%M}"

    @admin.display(boolean=True, description="ranked")
    def is_ranked(self, result: Result) -> bool:
        return bool(result.ranked)

    @admin.action(description="Unrank the selected wins", permissions=["change"])
    def unrank(self, request: HttpRequest, results: QuerySet[Result]) -> None:
        self.change_rows(request, results.filter(won=True), "Unranked", struck=True)

    @admin.action(description="Take back the unranking", permissions=["change"])
    def rank_again(self, request: HttpRequest, results: QuerySet[Result]) -> None:
        self.change_rows(request, results, "Ranked again", struck=False)
