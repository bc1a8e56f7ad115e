"""The list of all the games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.art import sprite
from games.engine.variants import VARIANTS
from games.kinds import GAMES
from games.kinds.game import Game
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
        "games": [(game, last[slug], *_by_difficulty(game)) for slug, game in GAMES.items()],
        "rules": {variant: describe_variant(variant) for variant in VARIANTS},
        "today": None if stored else daily.today(),
        "first_days": [last[game] for game in GAMES],
        "other_days": [one for one in VARIANTS if one not in last.values()],
        "sprite": sprite(),
        "stored": stored,
    }
    return render(request, "games/all_games.html", context)


def _by_difficulty(game: Game) -> tuple[list[str], list[str]]:
    """Its usual variants, and its advanced ones."""
    advanced = [variant for variant, info in game.variants.items() if info.is_advanced]
    return [variant for variant in game.variants if variant not in advanced], advanced


def to_table(request: HttpRequest, game: str) -> HttpResponse:
    """For whoever cuts /GAME/rules/ down to /GAME/."""
    return redirect("table", last_variants(request)[game])
