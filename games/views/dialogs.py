"""Dialogs that the table fetches when they are asked for, to keep them out of the first load."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from games.engine.cards import CODE, DECK
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.text.names import card_name
from games.text.preferences import GROUPS


@require_safe
def dialogs(request: HttpRequest, variant: str) -> HttpResponse:
    game = game_of(variant)
    context = {
        "groups": GROUPS,
        "game": game,
        "cards": [(CODE[card], card_name(card)) for card in DECK],
        "pile_keys": game.pile_keys(VARIANTS[variant]),
    }
    return HttpResponse(render_to_string("games/dialogs/all.html", context))
