"""Brotli for the table, which is smaller than gzip and takes half its time."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import brotli
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

_ACCEPTS_BROTLI = re.compile(r"\bbr\b(?!;q=0(\.0*)?(,|$))")
QUICK_QUALITY, PAGE_QUALITY = 3, 5
"""The second saves a page 2 KB, but adds half to the cost of the table that is asked for most."""


def compress(request: HttpRequest, response: HttpResponse, quality: int) -> None:
    """Only for a response with no unmasked secret in it, since this has no guard against BREACH.

    What is left alone here is gzipped by the middleware.
    """
    if response.content and _ACCEPTS_BROTLI.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        response.content = brotli.compress(response.content, quality=quality)
        response["Content-Encoding"] = "br"


def compressed_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def compressed(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        patch_vary_headers(response, ["Accept-Encoding"])
        compress(request, response, PAGE_QUALITY)
        return response

    return compressed
