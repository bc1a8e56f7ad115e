"""An article's page, for readers and as a preview."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext

from freecell_site.i18n.progress import public_languages
from freecell_site.publishing.models import Article


def render_article(request: HttpRequest, article: Article, staff_note: str = "") -> HttpResponse:
    """With a note for staff, the page is one that readers cannot see."""
    with translation.override(article.language):
        context = {
            "article": article,
            "title": article.title,
            "description": article.summary or article.title,
            "crumbs": [
                (gettext("All games"), reverse("all-games")),
                (gettext("Rules and guides"), reverse("guides")),
            ],
            "one_language": True,
            "staff_note": staff_note,
            # The article has no translation, so the switch leads to what that language has.
            "other_languages": [
                {"code": code, "name": name, "url": _guides_url(code)}
                for code, name in public_languages()
                if code != article.language
            ],
        }
        response = render(request, "site/articles/article.html", context)
    response["Content-Language"] = article.language
    if staff_note:
        add_never_cache_headers(response)
    return response


def _guides_url(language: str) -> str:
    with translation.override(language):
        return reverse("guides")
