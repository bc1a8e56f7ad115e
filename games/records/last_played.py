"""The games that this browser opened last. app/last_played.js does the same for stored pages."""

from django.http import HttpRequest, HttpResponse

from freecell_site.lib.cookies import set_plain_cookie
from games.engine.variants import VARIANTS
from games.kinds import GAMES, game_of

COOKIE = "played"


def last_variants(request: HttpRequest | None) -> dict[str, str]:
    """For each game, the variant that a link to it opens. The game played last comes first."""
    last: dict[str, str] = {}
    for variant in (*_played(request), *(game.first_variant for game in GAMES.values())):
        last.setdefault(VARIANTS[variant].game, variant)
    return last


def _played(request: HttpRequest | None) -> list[str]:
    names = request.COOKIES.get(COOKIE, "").split(".") if request else []
    return [name for name in dict.fromkeys(names) if name in VARIANTS]


def last_variant(request: HttpRequest) -> str:
    return next(iter(last_variants(request).values()))


def remember_variant(request: HttpRequest, response: HttpResponse, variant: str) -> None:
    others = (one for one in _played(request) if game_of(one) is not game_of(variant))
    set_plain_cookie(response, COOKIE, ".".join([variant, *others]))
