"""Lists of hands: the picker, and proven ones to deal."""

from functools import cache

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.vary import vary_on_headers

from games.engine.deals import FIRST_HAND, LAST_HAND, BadHandError, read_hand_number
from games.records.dealing import proven_hands
from games.records.solved import picker_marks
from games.solver.catalogue import LOST, catalogue, is_known_lost

PAGE = 100
PROVEN_HANDS = 100
"""Of each difficulty: far more than anybody plays between two connections."""


def _asked_hand(request: HttpRequest) -> int:
    try:
        return read_hand_number(request.GET.get("hand", ""))
    except BadHandError:
        return FIRST_HAND


@never_cache
@vary_on_headers("HX-Request")
def picker(request: HttpRequest, variant: str) -> HttpResponse:
    asked = _asked_hand(request)
    first = (asked - FIRST_HAND) // PAGE * PAGE + FIRST_HAND
    hands = range(first, min(first + PAGE, LAST_HAND + 1))
    context = {
        "variant": variant,
        "hands": hands,
        "asked": asked,
        "table_url": reverse("table", args=[variant]),
        **picker_marks(request, variant, hands),
        "lost": {hand for hand in hands if is_known_lost(variant, hand)},
        "earlier": first - PAGE if first > FIRST_HAND else None,
        "later": hands.stop if hands.stop <= LAST_HAND else None,
    }
    is_part = "HX-Request" in request.headers
    return render(
        request, "games/picker/picker.html" if is_part else "games/picker/page.html", context
    )


@cache_control(private=True, max_age=24 * 3600)
def proven(request: HttpRequest, variant: str) -> HttpResponse:
    lost = _lost_bits(variant)
    hands = proven_hands(variant, PROVEN_HANDS) | ({"lost": lost} if lost else {})
    return JsonResponse(hands, json_dumps_params={"separators": (",", ":")})


@cache
def _lost_bits(variant: str) -> str:
    """The hands proven lost, four to a hexadecimal digit, lowest first. One cell has 12,000."""
    levels = catalogue(variant).levels
    bits = sum(1 << hand for hand, level in enumerate(levels) if level == LOST)
    return f"{bits:x}"[::-1].rstrip("0")
