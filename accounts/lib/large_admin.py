"""Admin lists that stay quick at millions of rows."""

from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.functional import cached_property

from accounts.emails import canonical_email
from accounts.models import Player

MOST_LISTED = 10_000

Row = TypeVar("Row", bound=Model)


class CappedPaginator(Paginator[Any]):
    @cached_property
    def count(self) -> int:
        """Counting every row is the slow part of a list; searching reaches the rest."""
        rows: Any = self.object_list
        return int(rows.order_by()[:MOST_LISTED].count())


class LargeAdmin(admin.ModelAdmin[Row]):
    """Newest first, searched through indexes, and changed only by actions."""

    paginator = CappedPaginator
    list_per_page = 25
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-pk"]
    sortable_by = ()
    search_fields = ["pk"]  # Shows the box; `matching` does the work.

    def matching(self, term: str) -> Q:
        raise NotImplementedError

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        if any("\0" in value for _, values in request.GET.lists() for value in values):
            raise BadRequest("PostgreSQL cannot compare text that holds a NUL.")
        listing = super().get_changelist_instance(request)
        if listing.result_count == MOST_LISTED and request.method == "GET":
            messages.info(request, f"Only the first {MOST_LISTED:,} are listed. Search for others.")
        return listing

    def change_rows(
        self, request: HttpRequest, rows: QuerySet[Row], done: str, **values: Any
    ) -> None:
        """Puts it in each row's history. "Select all" takes rows that the list never counted."""
        changing = list(rows.exclude(**values).select_related(None)[: MOST_LISTED + 1])
        if len(changing) > MOST_LISTED:
            messages.error(request, f"That is over {MOST_LISTED:,} rows, so none was changed.")
            return
        with transaction.atomic():
            self.model._default_manager.filter(pk__in=[row.pk for row in changing]).update(**values)
            LogEntry.objects.log_actions(str(request.user.pk), changing, CHANGE, f"{done}.")
        messages.success(request, f"{done}: {len(changing)}.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        term = search_term.strip()
        return (queryset.filter(self.matching(term)) if term else queryset), False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False


def as_number(term: str) -> int | None:
    digits = term.lower().removeprefix("guest").removeprefix("hand").strip(" #№")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


def players_matching(term: str) -> list[int]:
    """The ids for "Guest 12", or for part of an address."""
    if (number := as_number(term)) is not None:
        return [number]
    found = Player.objects.filter(user__email__contains=canonical_email(term))
    return list(found.values_list("pk", flat=True)[:1000])
