"""Error pages that need more than Django gives their templates."""

import logging

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.views.login import answer_late_press

logger = logging.getLogger(__name__)


def _page(request: HttpRequest, status: int) -> HttpResponse:
    """Asks the database nothing, since that may be what failed."""
    return render(request, f"{status}.html", {"account_initial": ""}, status=status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if answer := answer_late_press(request):
        return answer
    get_token(request)  # A browser that has lost the cookie gets one, so that a retry works.
    return render(request, "403_csrf.html", status=403)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return (
        too_large(request, 413) if isinstance(exception, RequestDataTooBig) else _page(request, 400)
    )


# Whoever keeps these three gives them their status, so fetching them logs no warning.
def too_large(request: HttpRequest, status: int = 200) -> HttpResponse:
    kilobytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1000
    return render(
        request, "413.html", {"account_initial": "", "kilobytes": kilobytes}, status=status
    )


def too_many(request: HttpRequest) -> HttpResponse:
    return render(request, "429.html")


def site_down(request: HttpRequest) -> HttpResponse:
    return render(request, "502.html")


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(request, 500)


class OutageMiddleware(MiddlewareMixin):
    """A page that cannot do without the database says so, and says what still works."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database failed: %s", error)
        response = _page(request, 503)
        response["Retry-After"] = "5"
        return response
