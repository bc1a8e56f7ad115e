"""Keeps an announcement or an article from leading visitors to a page that they cannot open."""

import re
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.contrib.messages.storage import default_storage
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest
from django.http.request import validate_host
from django.urls import resolve
from django.utils import timezone, translation

from freecell_site.publishing.models import Announcement, Article
from games.rendering.page import anonymous_request

# The site redirects a URL that lacks the language or the last slash.
_PATH = re.compile(r"(?:/[\w-]+)?/articles/([\w-]+)/?")


def _own_path(link: str) -> str | None:
    try:
        url = urlsplit(link)
    except ValueError:
        return None
    if url.hostname:
        return url.path or "/" if validate_host(url.hostname, settings.ALLOWED_HOSTS) else None
    return None if url.scheme else url.path or None


def linked_slug(link: str) -> str | None:
    """None unless the link is to an article of this site."""
    found = _PATH.fullmatch(_own_path(link) or "")
    return found[1] if found else None


def is_missing(request: HttpRequest, link: str, language: str) -> bool:
    """Whether it is a page of this site that a visitor would not find. Others are not fetched."""
    path = unquote(_own_path(link) or "")
    if not path or path.startswith(settings.STATIC_URL):
        return False
    spellings = (start + path + end for start in ("", f"/{language}") for end in ("", "/"))
    return not any(_opens(request, one) for one in spellings)


def _opens(request: HttpRequest, path: str) -> bool:
    """Only its view knows whether a hand, a day or a race exists."""
    visit = anonymous_request(request, path)
    visit.method, visit.LANGUAGE_CODE = "GET", translation.get_language_from_path(path) or "en"
    visit._messages = default_storage(visit)  # type: ignore[attr-defined]
    with translation.override(visit.LANGUAGE_CODE):
        try:
            visit.resolver_match = match = resolve(path)
            return bool(match.func(visit, *match.args, **match.kwargs).status_code != 404)
        except Http404:
            return False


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
