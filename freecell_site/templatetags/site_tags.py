from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import translate_url
from django.utils.translation import get_language, to_locale

from freecell_site.i18n.progress import indexed_languages
from freecell_site.lib.site import readable_host

register = template.Library()

_TERRITORIES = {"uk": "UA", "en": "GB", "be": "BY", "cs": "CZ", "da": "DK", "el": "GR", "sv": "SE"}
"""Open Graph wants one with every language. For many others it is the language's own code."""


@register.filter
def readable_origin(origin: str) -> str:
    """For the eye. A link that is sent stays in punycode, which every program takes for a link."""
    scheme, slashes, _host = origin.partition("://")
    return scheme + slashes + readable_host(origin)


@register.simple_tag(takes_context=True)
def indexing(context: template.Context, path: str) -> dict[str, Any]:
    """A page's canonical URL, and the same page in each language that it is written in.

    A page with long prose names its `prose_template`. One with no translations has `one_language`.
    """
    origin, language, game = context["origin"], get_language() or "", context.get("game")
    written = indexed_languages(context.get("prose_template") or "")
    others = [] if context.get("one_language") or language not in written else written
    alternates = [(code, origin + translate_url(path, code)) for code in others]
    # Without a language, a URL leads on to the browser's own.
    default = [("x-default", f"{origin}/{path.split('/', 2)[2]}")] if others else []
    return {
        "url": origin + path,
        "is_indexed": language in written,
        "alternates": alternates + default,
        "locale": _open_graph_locale(language),
        "other_locales": [_open_graph_locale(code) for code in others if code != language],
        "picture": origin + static(f"site/share-{game.slug}.png" if game else "site/share.png"),
    }


def _open_graph_locale(code: str) -> str:
    return to_locale(code if "-" in code else f"{code}-{_TERRITORIES.get(code, code)}")
