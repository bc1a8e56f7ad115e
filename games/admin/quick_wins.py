"""A filter that finds cheats. Times have no index, which would cost every win a write."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import Result

_LIMITS = {"30": "30 seconds", "60": "1 minute", "120": "2 minutes", "300": "5 minutes"}


class QuickWinFilter(admin.SimpleListFilter):
    title = "time of a ranked win"
    parameter_name = "under"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(seconds, f"Under {name}") for seconds, name in _LIMITS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> QuerySet[Result]:
        if not (seconds := self.value()):
            return queryset
        if seconds not in _LIMITS:
            return queryset.none()
        return queryset.filter(ranked=True, elapsed_ms__lt=int(seconds) * 1000)
