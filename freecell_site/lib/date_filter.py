"""An admin filter for a range of days. Django's `date_hierarchy` reads every row for its links."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.db.models import DateTimeField, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from freecell_site.lib.date_field import EXAMPLES, UnambiguousDateField

# Not type="date", where the browser's own language decides whether the day or the month is first.
_TEXT_BOX = forms.DateInput({"placeholder": "15.01.2027", "size": 10})
_PRESETS = {"Today": (0, 0), "Yesterday": (1, 1), "Past 7 days": (6, 0), "Past 30 days": (29, 0)}


class DateRangeForm(forms.Form):
    since = UnambiguousDateField(label="From", required=False, widget=_TEXT_BOX)
    until = UnambiguousDateField(label="To", required=False, widget=_TEXT_BOX)

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            raise forms.ValidationError("The first day is after the last.")


class DateRangeFilter(admin.FieldListFilter):
    template = "admin/date_filter.html"

    def __init__(self, field: Any, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(field, request, *args, **kwargs)
        self.form = DateRangeForm(request.GET)
        self.other_parameters = [
            (name, value)
            for name, values in request.GET.lists()
            for value in values
            if name not in (*self.expected_parameters(), "p")
        ]
        if request.method == "GET" and not self.form.is_valid():
            messages.error(request, f"Give the dates as {EXAMPLES}, the earlier one first.")

    def expected_parameters(self) -> list[str | None]:
        return list(DateRangeForm.base_fields)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.form.is_valid():
            return queryset.none()
        for name, lookup, at in [("since", "gte", time.min), ("until", "lte", time.max)]:
            if day := self.form.cleaned_data[name]:
                queryset = queryset.filter(**{f"{self.field_path}__{lookup}": self._bound(day, at)})
        return queryset

    def _bound(self, day: date, at: time) -> date:
        if not isinstance(self.field, DateTimeField):
            return day
        # The calendar's first and last days overflow on the way to UTC.
        day = min(max(day, date(1900, 1, 1)), date(9000, 1, 1))
        return datetime.combine(day, at, timezone.get_current_timezone())

    def choices(self, changelist: ChangeList) -> Iterator[Any]:
        today, names = timezone.localdate(), list(DateRangeForm.base_fields)
        chosen = {name: self.form.data[name] for name in names if self.form.data.get(name)}
        ranges: dict[str, dict[str, str]] = {"Any date": {}}
        for label, days_ago in _PRESETS.items():
            days = (str(today - timedelta(ago)) for ago in days_ago)
            ranges[label] = dict(zip(names, days, strict=True))
        if chosen not in ranges.values():
            typed = (f"{self.form[name].label} {day}" for name, day in chosen.items())
            ranges[" ".join(typed).capitalize()] = chosen
        for label, wanted in ranges.items():
            query = changelist.get_query_string(wanted, names)
            yield {"display": label, "query_string": query, "selected": wanted == chosen}
