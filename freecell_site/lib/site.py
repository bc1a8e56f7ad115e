"""The site's name and address, for its pages and its letters."""

from typing import Any, cast
from urllib.parse import urlsplit
from wsgiref.util import setup_testing_defaults

import idna
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse
from django.utils.translation import pgettext


def site_name() -> str:
    return settings.SITE_NAME or pgettext("the site’s name", "Solitaire")


def site_origin(request: HttpRequest) -> str:
    """On a laptop, localhost and 127.0.0.1 have separate saves, so keep to the one in use."""
    if settings.SITE_URL and urlsplit(settings.SITE_URL).hostname not in ("127.0.0.1", "localhost"):
        return settings.SITE_URL
    try:
        return f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:  # Only on the way to the page that refuses this request.
        return ""


def readable_host(origin: str) -> str:
    """An internationalised domain in its own letters."""
    host = origin.partition("://")[2]
    name, colon, port = host.partition(":")
    try:
        return idna.decode(name) + colon + port
    except UnicodeError:
        return host


def fetch_own_page(application: WSGIHandler, path: str) -> HttpResponse:
    """As a newcomer would get it at the site's address, but within this process."""
    site = urlsplit(settings.SITE_URL or "http://localhost")
    environ = {"HTTP_HOST": site.netloc, "HTTP_X_FORWARDED_PROTO": site.scheme, "PATH_INFO": path}
    setup_testing_defaults(environ)
    response = cast(HttpResponse, application(environ, _ignore))
    response.close()
    return response


def _ignore(*answer: Any, **options: Any) -> Any:
    return None
