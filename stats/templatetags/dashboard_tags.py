from typing import Any

from django import template
from django.http import HttpRequest

from stats.dashboard import charts

register = template.Library()


@register.inclusion_tag("admin/dashboard/dashboard.html")
def dashboard(request: HttpRequest) -> dict[str, Any]:
    return charts.figures(request.GET.get("days", ""), request.GET.get("variant", ""))
