"""The sitemap and robots.txt."""

from typing import Any

from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps.views import sitemap as render_sitemap
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.lib.site import site_origin
from games.engine.variants import VARIANTS

Page = tuple[str, ...]
"""A route's name, then its arguments."""


class Pages(Sitemap[Page]):
    """Numbered hands are left out: each names its game's page as the canonical one."""

    i18n = alternates = x_default = True

    def __init__(self, origin: str) -> None:
        self.protocol, _, self.host = origin.partition("://")

    def get_domain(self, site: Any = None) -> str:
        return self.host

    def items(self) -> list[Page]:
        return [
            *(("table", variant) for variant in VARIANTS),
            ("daily",),
            ("solver",),
            ("privacy",),
        ]

    def location(self, item: Page) -> str:
        return reverse(item[0], args=item[1:])


def sitemap(request: HttpRequest) -> HttpResponse:
    return render_sitemap(request, {"pages": Pages(site_origin(request))})


def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "site/robots.txt", content_type="text/plain")
