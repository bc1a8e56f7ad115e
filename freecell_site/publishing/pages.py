"""An article's page, for readers and as a preview."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import NoReverseMatch, reverse
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext

from freecell_site.publishing.models import Article


def render_article(request: HttpRequest, article: Article, staff_note: str = "") -> HttpResponse:
    """With a note for staff, the page is one that readers cannot see."""
    with translation.override(article.language):
        context = {
            "article": article,
            "title": article.title,
            "description": article.description or article.rendered.opening or article.title,
            "crumbs": [(gettext("Guides"), _guides_url(article.language))],
            "staff_note": staff_note,
            # The article has no translation, so the switch leads to what that language has.
            "other_languages": [
                {"code": code, "name": name, "url": _guides_url(code)}
                for code, name in settings.LANGUAGES
                if code != article.language
            ],
        }
        response = render(request, "site/articles/article.html", context)
    response["Content-Language"] = article.language
    if staff_note:
        response["X-Robots-Tag"] = "noindex"
        add_never_cache_headers(response)
    return response


def _guides_url(language: str) -> str:
    with translation.override(language):
        try:
            return reverse("guides")
        except NoReverseMatch:
            return reverse("home")
