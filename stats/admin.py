import re
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from freecell_site.lib.large_admin import LargeAdmin
from freecell_site.lib.task_queue import publish
from games.admin.searching import hands_matching
from games.text.messages import clock_time
from stats.circles.admin import CircleAdmin as CircleAdmin
from stats.models import (
    MEDIANS,
    Distribution,
    Recompute,
    daily_name,
    distribution_choices,
    is_daily,
)
from stats.tasks import recompute
from stats.times import Times


@admin.register(Distribution)
class DistributionAdmin(LargeAdmin[Distribution]):
    list_display = fields = ("__str__", "people", "fastest", "median")
    list_filter = ["variant"]
    ordering = ["hand", "variant"]
    search_help_text = (
        "“FreeCell 617”, a hand, a variant, “hand of the day” or “medians”. "
        "Little-played hands have none."
    )

    def matching(self, request: HttpRequest, term: str) -> Q:
        term, medians = re.subn(r"medians?", "", term.lower())
        term, days = re.subn(r"hands? of the day|daily|пасьянс дня", "", term)
        found = Q(hand=MEDIANS) if medians else Q()
        if days:
            found &= Q(variant__in=list(filter(is_daily, distribution_choices())))
        if term.strip(" ,:"):
            found &= hands_matching(term, lambda variant: [variant, daily_name(variant)]) or Q(
                pk=None
            )
        return found

    def has_change_permission(self, request: HttpRequest, obj: Distribution | None = None) -> bool:
        return False

    @admin.display
    def fastest(self, distribution: Distribution) -> str:
        return clock_time(Times(bytes(distribution.packed)).time_within(0))

    @admin.display
    def median(self, distribution: Distribution) -> str:
        return clock_time(Times(bytes(distribution.packed)).time_within(0.5))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {**(extra_context or {}), "last_run": Recompute.objects.first()}
        return super().changelist_view(request, context)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.start_recompute))
        return [path("recompute/", view, name="recompute"), *super().get_urls()]

    def start_recompute(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm("stats.change_distribution"):
            raise PermissionDenied
        if publish(recompute):
            messages.success(request, "A recompute has been queued. Reload to see it finish.")
        else:
            messages.error(request, "The task queue cannot be reached, so nothing was started.")
        return redirect("admin:stats_distribution_changelist")
