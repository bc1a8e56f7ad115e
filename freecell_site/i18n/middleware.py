"""Chooses the language for a URL that names none, and remembers the one last read."""

import re
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.utils.translation import get_language_from_path, get_supported_language_variant
from django.utils.translation.trans_real import parse_accept_lang_header

from freecell_site.i18n.progress import is_draft, public_languages
from freecell_site.lib.cookies import set_plain_cookie

_FETCHED = re.compile(r"/(offline|refused)/")
"""Pages that a script asks for, or that are kept and shown to everybody."""


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        # A draft is reached only by its URL, so Django must not see it among the visitor's wishes.
        if is_draft(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")):
            del request.COOKIES[settings.LANGUAGE_COOKIE_NAME]
        if not get_language_from_path(request.path_info):
            accepted = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
            request.META["HTTP_ACCEPT_LANGUAGE"] = _first_public(accepted)
        super().process_request(request)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if is_draft(getattr(request, "LANGUAGE_CODE", "")):
            response.headers.setdefault("X-Robots-Tag", "noindex")
        elif _is_page_in_a_language(request, response):
            set_plain_cookie(response, settings.LANGUAGE_COOKIE_NAME, request.LANGUAGE_CODE)
        return super().process_response(request, response)


def _first_public(accepted: str) -> str:
    public = [code for code, _name in public_languages()]
    for wish, _weight in parse_accept_lang_header(accepted):
        if wish == "*":
            break
        with suppress(LookupError):
            if (code := get_supported_language_variant(wish).lower()) in public:
                return code
        base = wish.split("-")[0]
        if related := [code for code in public if code.split("-")[0] == base]:
            return related[0]
        # Many phones in Ukraine are set to Russian, and their owners read Ukrainian, not English.
        if base == "ru":
            return "uk"
    return settings.LANGUAGE_CODE


def _is_page_in_a_language(request: HttpRequest, response: HttpResponseBase) -> bool:
    return (
        (request.method, response.status_code) == ("GET", 200)
        and request.path.startswith(f"/{request.LANGUAGE_CODE}/")
        and response.get("Content-Type", "").startswith("text/html")
        and not ("stored" in request.GET or "HX-Request" in request.headers)
        and not _FETCHED.search(request.path)
    )
