"""The solver's addresses beside the table. None is ever in a move's way."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from games.advice.searches import Answer, ask, is_under_way, is_worth_a_hints_wait, quick_adviser
from games.models import Search
from games.state.tokens import BadTokenError, load_token
from games.text import browser, messages


@csrf_exempt
@require_POST
def verdict(request: HttpRequest, variant: str) -> HttpResponse:
    """Only for a play that is marked as helped already, since this cannot change its token."""
    try:
        play = load_token(request.POST.get("token", "")).play
    except BadTokenError:
        return JsonResponse({"error": messages.bad_move()}, status=400)
    if not play.helped:
        return JsonResponse({"error": messages.bad_move()}, status=409)
    if "patient" in request.POST:
        answer = ask(request, play, with_rewind=False)
    else:
        answer = Answer(quick_adviser(play).verdict())
    return JsonResponse({"verdict": answer.advice.verdict, "pending": answer.pending})


@require_safe
def hint_words(request: HttpRequest, variant: str) -> HttpResponse:
    words = browser.hint_words(variant)
    return JsonResponse(words, json_dumps_params={"ensure_ascii": False})


@never_cache
def search_status(request: HttpRequest, key: str) -> HttpResponse:
    search = Search.objects.filter(key=key).first()
    is_awaited = is_worth_a_hints_wait if "hint" in request.GET else is_under_way
    return JsonResponse({"done": not (search and is_awaited(search))})
