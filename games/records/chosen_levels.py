"""The kind of hand that this browser last chose in each variant. widgets/menu.js writes it too."""

import re

from django.http import HttpRequest, HttpResponse

from freecell_site.lib.cookies import set_plain_cookie
from games.engine.variants import VARIANTS

COOKIE = "levels"
_ENTRY = re.compile(r"([a-z0-9-]+)_([a-z-]{0,20})")


def chosen_levels(request: HttpRequest) -> dict[str, str]:
    entries = map(_ENTRY.fullmatch, request.COOKIES.get(COOKIE, "").split("."))
    return {entry[1]: entry[2] for entry in entries if entry and entry[1] in VARIANTS}


def remember_level(request: HttpRequest, response: HttpResponse, variant: str, choice: str) -> None:
    chosen = chosen_levels(request) | {variant: choice}
    set_plain_cookie(response, COOKIE, ".".join(f"{name}_{word}" for name, word in chosen.items()))
