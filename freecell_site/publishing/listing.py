"""The published articles, for the list of guides and the sitemap. Both outlast the database."""

import logging

from django.db import DatabaseError, InterfaceError

from freecell_site.publishing.models import Article

logger = logging.getLogger(__name__)


def published_articles(*languages: str) -> list[Article]:
    """The newest first."""
    articles = Article.objects.filter(is_published=True, language__in=languages)
    try:
        return list(articles.defer("text").order_by("-published_at", "-pk"))
    except (DatabaseError, InterfaceError) as error:
        logger.warning("Articles were left out, since the database failed: %s", error)
        return []
