"""The list of all the games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.art import sprite
from games.engine.variants import VARIANTS
from games.records import daily
from games.records.last_played import last_variants
from games.rendering.compression import compressed_page
from games.rendering.setup import describe_variant
from games.text.names import FAMILY_NAMES, KEEN_VARIANTS, family


@require_safe
@compressed_page
def all_games(request: HttpRequest, stored: bool = False) -> HttpResponse:
    last = last_variants(request)
    plain = [variant for variant in VARIANTS if variant not in KEEN_VARIANTS]
    context = {
        "title": gettext("Solitaire games online: FreeCell, Klondike and Spider"),
        "description": gettext(
            "Choose a solitaire: FreeCell, Klondike with one card or three, or Spider with 1, 2 "
            "or 4 suits. Free, with large cards and no sign-up or advertising."
        ),
        "games": [
            (game, name, last[game], [one for one in plain if family(one) == game])
            for game, name in FAMILY_NAMES.items()
        ],
        "keen": KEEN_VARIANTS,
        "rules": {variant: describe_variant(variant) for variant in VARIANTS},
        "today": None if stored else daily.today(),
        "first_days": [last[game] for game in FAMILY_NAMES],
        "other_days": [one for one in VARIANTS if one not in last.values()],
        "sprite": sprite(),
        "stored": stored,
    }
    return render(request, "games/all_games.html", context)


def to_table(request: HttpRequest, game: str) -> HttpResponse:
    """For whoever cuts /spider/rules/ down to /spider/."""
    return redirect("table", last_variants(request)[game])
