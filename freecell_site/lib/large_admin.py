"""Admin lists that stay quick at millions of rows."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.functional import cached_property

from freecell_site.lib.name_field import tidy

MOST_LISTED = 10_000
CONFIRMED = "confirmed_up_to"
_APOSTROPHES = "'’ʼ‘`"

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
    needed_to_see: dict[str, str] = {}
    """The permission for each field or column that belongs to another list."""
    after_deleting = ""
    """What the question before a deletion says of its effects."""

    def matching(self, request: HttpRequest, term: str) -> Q:
        raise NotImplementedError

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        if any("\0" in value for _, values in request.GET.lists() for value in values):
            raise BadRequest("PostgreSQL cannot compare text that holds a NUL.")
        listing = super().get_changelist_instance(request)
        if listing.result_count == MOST_LISTED and request.method == "GET":
            messages.info(request, f"Only the first {MOST_LISTED:,} are listed. Search for others.")
        if not (listing.query or listing.get_filters_params()):
            listing.full_result_count = listing.result_count  # Or it would offer "Show all".
        return listing

    def get_fields(self, request: HttpRequest, obj: Row | None = None) -> Any:
        return self._permitted(request, super().get_fields(request, obj))

    def get_list_display(self, request: HttpRequest) -> Any:
        return self._permitted(request, super().get_list_display(request))

    def _permitted(self, request: HttpRequest, names: Iterable[Any]) -> list[Any]:
        needed = self.needed_to_see
        return [name for name in names if name not in needed or may_see(request, needed[name])]

    def step(
        self, request: HttpRequest, template: str, title: str, context: dict[str, Any]
    ) -> HttpResponse:
        """A page of this list's own, in the admin's frame."""
        frame = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/{template}", frame | context)

    def change_rows(
        self, request: HttpRequest, rows: QuerySet[Row], done: str, **values: Any
    ) -> HttpResponse | None:
        """Asks first if there are several, and puts it in each row's history."""
        # Rows that arrive while the question is on the screen were not asked about.
        if (last := as_number(request.POST.get(CONFIRMED, ""))) is not None:
            rows = rows.filter(pk__lte=last)
        # "Select all" takes rows that the list never counted.
        changing = list(rows.exclude(**values).select_related(None)[: MOST_LISTED + 1])
        if len(changing) > MOST_LISTED:
            messages.error(request, f"That is over {MOST_LISTED:,} rows, so none was changed.")
            return None
        if not changing:
            messages.info(request, "There was nothing to change.")
            return None
        if len(changing) > 1 and last is None:
            return self._question(request, changing, done)
        with transaction.atomic():
            self.update_rows(request, [row.pk for row in changing], values)
            LogEntry.objects.log_actions(str(request.user.pk), changing, CHANGE, f"{done}.")
        messages.success(request, f"{done}: {len(changing)}.")
        return None

    def update_rows(self, request: HttpRequest, ids: list[int], values: dict[str, Any]) -> None:
        self.model._default_manager.filter(pk__in=ids).update(**values)

    def describe(self, request: HttpRequest, row: Row) -> str:
        """A row as the question before a change lists it."""
        return str(row)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """The rows as staff know them. Django would list every table that they reach into."""
        _rows, _counts, lacking, protected = super().get_deleted_objects(objs, request)
        rows = [self.describe(request, row) for row in objs]
        return rows, {self.opts.verbose_name_plural: len(rows)}, lacking, protected

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        title = f"Delete this {self.opts.verbose_name}?"
        shown = {"row": context["object"], "described": context["deleted_objects"][0]}
        return self.step(
            request, "confirm_deleting.html", title, shown | {"after": self.after_deleting}
        )

    def _question(self, request: HttpRequest, changing: list[Row], done: str) -> HttpResponse:
        repeated = [
            (name, value)
            for name in ("action", "select_across", ACTION_CHECKBOX_NAME)
            for value in request.POST.getlist(name)
        ]
        context = {
            "done": done,
            "count": len(changing),
            "first_rows": [self.describe(request, row) for row in changing[: self.list_per_page]],
            "more": len(changing[self.list_per_page :]),
            "repeated": [*repeated, (CONFIRMED, str(max(row.pk for row in changing)))],
        }
        return self.step(request, "confirm_rows.html", "Are you sure?", context)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        term = search_term.strip()
        return (queryset.filter(self.matching(request, term)) if term else queryset), False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False


def as_number(term: str) -> int | None:
    digits = re.sub("^(guest|гість|player|hand)", "", term.lower()).strip(" #№")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


def however_typed(term: str) -> str:
    """For `regex`. SQLite, and PostgreSQL in the C locale, ignore case only in ASCII."""
    spellings = (
        _APOSTROPHES if one in _APOSTROPHES else (one.lower(), one.upper())
        for one in tidy(term) or term
    )
    return "".join(f"({'|'.join(map(re.escape, ways))})" for ways in spellings)


def may_see(request: HttpRequest, permission: str) -> bool:
    """As everywhere in the admin, the right to change includes the right to view."""
    return any(map(request.user.has_perm, [permission, permission.replace(".view_", ".change_")]))
