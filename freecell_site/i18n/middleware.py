"""Chooses the language for a URL that names none, and remembers the one last read."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware

_FETCHED = re.compile(r"/(offline|dialogs|refused)/")
"""Pages that a script or the proxy asks for. The proxy would not keep one that set a cookie."""


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        accepted = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        # Many phones in Ukraine are set to Russian, and their owners read Ukrainian, not English.
        if "ru" in accepted and "ru" not in dict(settings.LANGUAGES):
            request.META["HTTP_ACCEPT_LANGUAGE"] = re.sub(r"(?<![\w-])ru\b", "uk", accepted)
        super().process_request(request)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if _is_page_in_a_language(request, response):
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                request.LANGUAGE_CODE,
                max_age=settings.LANGUAGE_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return super().process_response(request, response)


def _is_page_in_a_language(request: HttpRequest, response: HttpResponseBase) -> bool:
    return (
        (request.method, response.status_code) == ("GET", 200)
        and request.path.startswith(f"/{request.LANGUAGE_CODE}/")
        and response.get("Content-Type", "").startswith("text/html")
        and not ("stored" in request.GET or "HX-Request" in request.headers)
        and not _FETCHED.search(request.path)
    )
