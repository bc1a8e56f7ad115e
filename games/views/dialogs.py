"""Dialogs that the table fetches when they are asked for, to keep them out of the first load."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from games.engine.cards import CODE, DECK
from games.engine.position import CELL, COLUMN, STOCK, WASTE
from games.engine.variants import VARIANTS
from games.text.names import card_name, family
from games.text.preferences import GROUPS


@require_safe
def dialogs(request: HttpRequest, variant: str) -> HttpResponse:
    piles = VARIANTS[variant].piles
    context = {
        "groups": GROUPS,
        "family": family(variant),
        "cards": [(CODE[card], card_name(card)) for card in DECK],
        "last_column": sum(pile[0] == COLUMN for pile in piles) % 10,
        "cell_keys": "ABCD"[: sum(pile[0] == CELL for pile in piles)],
        "has_stock": STOCK in piles,
        "has_waste": WASTE in piles,
    }
    return HttpResponse(render_to_string("games/dialogs/all.html", context))
