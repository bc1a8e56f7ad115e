"""What base.html needs."""

from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import translate_url
from django.utils.functional import SimpleLazyObject
from django.utils.translation import get_language, get_language_bidi

from accounts.players import account_initial
from freecell_site.assets.release import release
from freecell_site.i18n.progress import public_languages
from freecell_site.lib.site import readable_host, site_name, site_origin


def site(request: HttpRequest) -> dict[str, Any]:
    here, origin = request.get_full_path(), site_origin(request)
    return {
        "site_name": site_name(),
        "origin": origin,
        "contact": settings.CONTACT_EMAIL,
        "release": release,
        "readable_host": readable_host(origin),
        "language": get_language(),
        "right_to_left": get_language_bidi(),
        "account_initial": SimpleLazyObject(lambda: account_initial(request)),
        "other_languages": [
            {"code": code, "name": name, "url": partial(_in_language, here, code)}
            for code, name in public_languages()
            if code != get_language()
        ],
    }


def _in_language(url: str, code: str) -> str:
    """A URL that is no page has no translation, so the switch leads home."""
    translated = translate_url(url, code)
    return translated if translated.startswith(f"/{code}/") else f"/{code}/"
