"""The list of all the games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.art import sprite
from games.engine.variants import VARIANTS
from games.kinds import GAMES
from games.records import daily
from games.records.last_played import last_variants
from games.rendering.compression import compressed_page
from games.rendering.setup import describe_variant
from games.text.names import game_list


@require_safe
@compressed_page
def all_games(request: HttpRequest, stored: bool = False) -> HttpResponse:
    last = last_variants(request)
    names = {"games": game_list()}
    context = {
        "title": gettext("Solitaire games online: %(games)s") % names,
        "description": gettext(
            "Choose a solitaire: %(games)s. Free, with large cards and no sign-up or advertising."
        )
        % names,
        "games": [(game, last[slug]) for slug, game in GAMES.items()],
        "rules": {variant: describe_variant(variant) for variant in VARIANTS},
        "today": None if stored else daily.today(),
        "sprite": sprite(),
        "stored": stored,
    }
    return render(request, "games/all_games.html", context)


def to_table(request: HttpRequest, game: str) -> HttpResponse:
    """For whoever cuts /GAME/rules/ down to /GAME/."""
    return redirect("table", last_variants(request)[game])
