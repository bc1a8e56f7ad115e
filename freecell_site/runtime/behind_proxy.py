"""What a web process does before Django sees a request: it finds the client, and stops a flood."""

from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from freecell_site.lib.rate_limits import LeakyBuckets, subscriber_of
from freecell_site.lib.site import fetch_own_page

REQUESTS_A_SECOND, BURST = 100, 500


class BehindProxy:
    def __init__(self, application: WSGIHandler) -> None:
        self.application = application
        # The proxy deals a client's requests among the processes, so each allows its share.
        self.buckets = LeakyBuckets(REQUESTS_A_SECOND / settings.WEB_PROCESSES, BURST)
        # Made once, so that refusing costs next to nothing.
        self.refusals = {
            language: fetch_own_page(application, f"/{language}/refused/too-many/")
            for language, _name in settings.LANGUAGES
        }

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        _read_body(environ)
        forwarded = client_ip(environ.get("HTTP_X_FORWARDED_FOR", ""), settings.TRUSTED_PROXY_COUNT)
        ip = environ["REMOTE_ADDR"] = forwarded or environ["REMOTE_ADDR"]
        # This machine's own checks are left alone.
        if ip == "127.0.0.1" or self.buckets.admits(subscriber_of(ip)):
            return self.application(environ, start_response)
        language = environ["PATH_INFO"].removeprefix("/").partition("/")[0]
        page = self.refusals.get(language, self.refusals[settings.LANGUAGE_CODE])
        start_response("429 Too Many Requests", [*page.items(), ("Retry-After", "1")])
        return [page.content]


def _read_body(environ: dict[str, Any]) -> None:
    """One left unread ends the connection, and the proxy would take this process for dead."""
    if environ.get("CONTENT_LENGTH") or "HTTP_TRANSFER_ENCODING" in environ:
        body = environ["wsgi.input"].read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        # With a length Django reads a chunked body too, and refuses one that is too large.
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))


def client_ip(forwarded_for: str, proxies: int) -> str | None:
    """Each proxy adds whom it heard from. A request may have come past the outer ones."""
    for entry in forwarded_for.split(",")[-proxies:]:
        with suppress(ValueError):
            return str(ip_address(entry.strip()))
    return None
