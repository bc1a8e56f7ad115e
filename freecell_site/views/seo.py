"""The sitemap and robots.txt."""

from datetime import datetime
from typing import Any, TypeVar

from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps.views import sitemap as render_sitemap
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from freecell_site.i18n.progress import indexed_languages
from freecell_site.lib.site import site_origin
from freecell_site.publishing.listing import published_articles
from freecell_site.publishing.models import Article
from games.engine.variants import VARIANTS
from games.guides.prose import short_template
from games.guides.topics import TOPICS, topic_template
from games.kinds import GAMES
from games.records import daily

Page = tuple[str, ...]
"""A route's name, then its arguments."""
Item = TypeVar("Item")


def _prose_templates() -> dict[Page, str]:
    """Every page to index, with the template that a language must have translated, if any."""
    guides = [(game, topic) for game in GAMES for topic in TOPICS]
    other_days = [("variant-daily", one) for one in VARIANTS if one != daily.VARIANT]
    return {
        **{("table", variant): short_template(variant) for variant in VARIANTS},
        **{("guide", *page): topic_template(*page) for page in guides},
        **{(name,): "" for name in ("all-games", "guides", "solver")},
        **dict.fromkeys([("daily",), *other_days], "games/play/daily.html"),
        ("about",): "site/about.html",
        ("privacy",): "site/privacy.html",
    }


class AtOrigin(Sitemap[Item]):
    def __init__(self, origin: str) -> None:
        self.protocol, _, self.host = origin.partition("://")

    def get_domain(self, site: Any = None) -> str:
        return self.host


class Pages(AtOrigin[Page]):
    """Numbered hands are left out: each names its game's page as the canonical one."""

    i18n = alternates = x_default = True

    def items(self) -> list[Page]:
        return list(_prose_templates())

    def get_languages_for_item(self, item: Page) -> list[str]:
        return indexed_languages(_prose_templates()[item])

    def location(self, item: Page) -> str:
        return reverse(item[0], args=item[1:])


class Articles(AtOrigin[Article]):
    """An article has one language, and so no alternates."""

    def items(self) -> list[Article]:
        return published_articles(*indexed_languages())

    def lastmod(self, item: Article) -> datetime:
        return item.updated_at


def sitemap(request: HttpRequest) -> HttpResponse:
    origin = site_origin(request)
    return render_sitemap(request, {"pages": Pages(origin), "articles": Articles(origin)})


def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "site/robots.txt", content_type="text/plain")
