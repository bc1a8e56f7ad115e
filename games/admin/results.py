from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.utils.text import Truncator

from accounts.admin.searching import players_matching
from freecell_site.lib.date_filter import DateRangeFilter
from freecell_site.lib.large_admin import LargeAdmin, as_number, may_see
from games.admin.quick_wins import QuickWinFilter
from games.admin.searching import hands_matching
from games.models import FASTEST_MS_A_MOVE, Result
from games.records.ranking import set_struck
from games.text.messages import clock_time

DETAILS = ("player", "time", "outcome", "finished_at", "score", "play_id", "log")


@admin.register(Result)
class ResultAdmin(LargeAdmin[Result]):
    change_list_template = "admin/wrapping_list.html"
    list_display = ("game", "who", "time", "outcome", "finished_at")
    list_filter = [("finished_at", DateRangeFilter), QuickWinFilter, "variant", "won", "struck"]
    list_select_related = ["player__user"]
    search_help_text = (
        "“FreeCell 617”, a hand, a variant, “Guest 12”, an email address or a play id."
    )
    readonly_fields = (*DETAILS, "player_number")
    fields = (*DETAILS, "struck")
    actions = ["unrank", "rank_again"]

    def matching(self, request: HttpRequest, term: str) -> Q:
        if hands := hands_matching(term):
            return hands
        play_id = _play_id(term)
        return Q(play_id=play_id) if play_id else Q(player__in=players_matching(request, term))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Result], search_term: str
    ) -> tuple[QuerySet[Result], bool]:
        term = search_term.strip()
        if term and not may_see(request, "accounts.view_player") and _is_email_search(term):
            messages.error(request, "Searching by email address needs the right to view players.")
            return queryset.none(), False
        return super().get_search_results(request, queryset, term)

    def get_list_display(self, request: HttpRequest) -> Any:
        return _anonymised(request, super().get_list_display(request))

    def get_fields(self, request: HttpRequest, obj: Result | None = None) -> Any:
        names = _anonymised(request, super().get_fields(request, obj))
        may_strike = self.has_change_permission(request, obj)
        return [name for name in names if name != "struck" or may_strike]

    def has_change_permission(self, request: HttpRequest, obj: Result | None = None) -> bool:
        """A given-up game has nothing to save."""
        return super().has_change_permission(request, obj) and (not obj or obj.won or obj.struck)

    def describe(self, request: HttpRequest, row: Result) -> str:
        who = row.player if may_see(request, "accounts.view_player") else self.player_number(row)
        return f"{row} in {clock_time(row.seconds)}, by {who}"

    @admin.display(description="who")
    def player_number(self, result: Result) -> str:
        return f"Player {result.player_id}"

    def game(self, result: Result) -> str:
        return f"{result.get_variant_display()}, hand {result.hand}"

    def time(self, result: Result) -> str:
        return f"{clock_time(result.seconds)}, {result.moves:,} move{pluralize(result.moves)}"

    def who(self, result: Result) -> str:
        return Truncator(str(result.player)).chars(24)

    def outcome(self, result: Result) -> str:
        if not result.won:
            return "Given up"
        return "Ranked win" if result.ranked else f"Unranked win: {_why_unranked(result)}"

    @admin.action(description="Unrank the selected wins", permissions=["change"])
    def unrank(self, request: HttpRequest, results: QuerySet[Result]) -> HttpResponse | None:
        if results.filter(won=False).exists():
            messages.warning(request, "Only wins are ranked, so given-up games were left alone.")
            if not results.filter(won=True).exists():
                return None
        return self.change_rows(request, results.filter(won=True), "Unranked", struck=True)

    @admin.action(description="Take back the unranking", permissions=["change"])
    def rank_again(self, request: HttpRequest, results: QuerySet[Result]) -> HttpResponse | None:
        return self.change_rows(request, results, "No longer unranked by an admin", struck=False)

    def save_model(self, request: HttpRequest, obj: Result, form: Any, change: bool) -> None:
        """Saving the whole row would undo a merge that had moved it meanwhile."""
        if form.has_changed():
            self.update_rows(request, [obj.pk], {"struck": obj.struck})

    def update_rows(self, request: HttpRequest, ids: list[int], values: dict[str, Any]) -> None:
        set_struck(ids, values["struck"])
        if still := Result.objects.filter(pk__in=ids, struck=False, ranked=False).count():
            messages.warning(request, f"Still unranked: {still}. The outcome of each says why.")


def _why_unranked(win: Result) -> str:
    reasons = {
        "by an admin": win.struck,
        "saw the solution" if win.saw_solution else "had help": win.helped,
        "won before": not win.is_first,
        "given up before": win.is_retry,
        "from a crowded IP address": win.is_surplus,
        "too fast for its moves": win.elapsed_ms < win.moves * FASTEST_MS_A_MOVE,
    }
    return ", ".join(reason for reason, holds in reasons.items() if holds)


def _anonymised(request: HttpRequest, names: list[str]) -> list[str]:
    if may_see(request, "accounts.view_player"):
        return names
    return ["player_number" if name in ("who", "player") else name for name in names]


def _is_email_search(term: str) -> bool:
    is_other = hands_matching(term) or as_number(term) is not None
    return not (is_other or _play_id(term))


def _play_id(term: str) -> UUID | None:
    try:
        return UUID(term)
    except ValueError:
        return None
