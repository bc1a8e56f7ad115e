"""The hand picker, and the solved mark on the table."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_headers

from games.engine.deals import FIRST_HAND, LAST_HAND, BadHandError, read_hand_number
from games.records.solved import is_solved, solved_among

PAGE = 10


def _asked_hand(request: HttpRequest) -> int:
    try:
        return read_hand_number(request.GET.get("hand", ""))
    except BadHandError:
        return FIRST_HAND


@never_cache
def solved(request: HttpRequest, variant: str) -> HttpResponse:
    return JsonResponse({"solved": is_solved(request, variant, _asked_hand(request))})


@never_cache
@vary_on_headers("HX-Request")
def picker(request: HttpRequest, variant: str) -> HttpResponse:
    first = (_asked_hand(request) - FIRST_HAND) // PAGE * PAGE + FIRST_HAND
    hands = range(first, min(first + PAGE, LAST_HAND + 1))
    context = {
        "variant": variant,
        "hands": hands,
        "solved": solved_among(request, variant, hands),
        "earlier": first - PAGE if first > FIRST_HAND else None,
        "later": hands.stop if hands.stop <= LAST_HAND else None,
    }
    is_part = getattr(request, "htmx", False)
    return render(
        request, "games/picker/picker.html" if is_part else "games/picker/page.html", context
    )
