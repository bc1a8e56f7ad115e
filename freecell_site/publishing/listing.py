"""The published articles, for the list of guides and the sitemap. Both outlast the database."""

import logging
from datetime import datetime
from typing import Any

from django.contrib.sitemaps import Sitemap
from django.db import DatabaseError, InterfaceError

from freecell_site.publishing.models import Article

logger = logging.getLogger(__name__)


def published_articles(language: str | None = None) -> list[Article]:
    articles = Article.objects.listed()
    try:
        return list(articles.filter(language=language) if language else articles)
    except (DatabaseError, InterfaceError) as error:
        logger.warning("Articles were left out, since the database failed: %s", error)
        return []


class ArticleSitemap(Sitemap[Article]):
    """An article has one language, and so no alternates."""

    def __init__(self, origin: str) -> None:
        self.protocol, _, self.host = origin.partition("://")

    def get_domain(self, site: Any = None) -> str:
        return self.host

    def items(self) -> list[Article]:
        return published_articles()

    def lastmod(self, article: Article) -> datetime:
        return article.updated_at
