"""What base.html needs."""

from functools import partial
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse, translate_url
from django.utils.functional import SimpleLazyObject
from django.utils.translation import get_language, get_language_bidi

from accounts.players import account_initial
from freecell_site.assets.release import release
from freecell_site.i18n.progress import public_languages
from freecell_site.lib.site import readable_host, site_name, site_origin

_NOT_TO_RETURN_TO = ("sign-in/", "sign-out/", "profile/", "refused/")
"""Steps of an account's own forms, and pages that stand in for others."""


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
        "after_sign_in": partial(_after_sign_in, request),
        "other_languages": [
            {"code": code, "name": name, "url": partial(_in_language, here, code)}
            for code, name in public_languages()
            if code != get_language()
        ],
    }


def _after_sign_in(request: HttpRequest) -> str:
    page = request.path.removeprefix(f"/{get_language()}/")
    is_a_place = request.resolver_match and not page.startswith(_NOT_TO_RETURN_TO)
    return quote(request.path) if is_a_place else reverse("profile")


def _in_language(url: str, code: str) -> str:
    """A URL that is no page has no translation, so the switch leads home."""
    translated = translate_url(url, code)
    return translated if translated.startswith(f"/{code}/") else f"/{code}/"
