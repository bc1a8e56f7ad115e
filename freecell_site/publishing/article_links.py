"""Keeps an announcement from leading visitors to an article that they cannot open."""

import re
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http.request import validate_host
from django.utils import timezone

from freecell_site.publishing.models import Announcement, Article

# The site redirects a URL that lacks the language or the last slash.
_PATH = re.compile(r"(?:/[\w-]+)?/articles/([\w-]+)/?")


def linked_slug(link: str) -> str | None:
    """None unless the link is to an article of this site."""
    try:
        url = urlsplit(link)
    except ValueError:
        return None
    is_own = not url.hostname or validate_host(url.hostname, settings.ALLOWED_HOSTS)
    found = _PATH.fullmatch(url.path)
    return found[1] if is_own and found else None


def validate_readable(link: str) -> None:
    if not (slug := linked_slug(link)):
        return
    if not (article := Article.objects.filter(slug=slug).first()):
        raise ValidationError("No article has this URL. Open the article and copy its URL.")
    if not article.is_published:
        raise ValidationError(
            f"“{article}” is a draft, so visitors would read “There is no such page”. "
            "Tick “Published” in the article first."
        )


def announcements_linking_to(article: Article) -> list[Announcement]:
    """Those that have not ended."""
    current = Announcement.objects.filter(ends_on__gte=timezone.localdate())
    return [one for one in current if linked_slug(one.link) == article.slug]
