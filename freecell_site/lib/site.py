"""The site's name and address, for its pages and its letters."""

from urllib.parse import urlsplit

import idna
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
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
