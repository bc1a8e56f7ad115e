"""The games that this browser opened last. ui/last_played.js does the same for stored pages."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.engine.variants import VARIANTS
from games.text.names import family, first_variants

COOKIE = "played"


def last_variants(request: HttpRequest) -> dict[str, str]:
    """For each game, the variant that a link to it opens. The game played last comes first."""
    known = [name for name in request.COOKIES.get(COOKIE, "").split(".") if name in VARIANTS]
    last: dict[str, str] = {}
    for variant in (*known, *first_variants().values()):
        last.setdefault(family(variant), variant)
    return last


def last_variant(request: HttpRequest) -> str:
    return next(iter(last_variants(request).values()))


def remember_variant(request: HttpRequest, response: HttpResponse, variant: str) -> None:
    others = (one for game, one in last_variants(request).items() if game != family(variant))
    response.set_cookie(
        COOKIE,
        ".".join([variant, *others]),
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )
