"""The table for the hand of the day."""

from datetime import date, timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.kinds import VARIANT_NAMES
from games.records import daily
from games.rendering.page import PageOptions
from games.views.play import serve_table


@csrf_exempt  # As for any table.
@require_http_methods(["GET", "HEAD", "POST"])
def hand_of_the_day(
    request: HttpRequest, typed_day: str = "", variant: str = daily.VARIANT
) -> HttpResponse:
    today = daily.today()
    try:
        day = date.fromisoformat(typed_day) if typed_day else today
    except ValueError:
        raise Http404 from None
    if not daily.FIRST_DAY <= day <= today:
        context = {"is_future": day > today, "first_day": daily.FIRST_DAY, "variant": variant}
        return render(request, "games/missing/no_such_day.html", context, status=404)
    try:
        hand = daily.hand_of(day, variant)
    except daily.NoHandLeftError:
        raise Http404 from None
    game = {"game": VARIANT_NAMES[variant]}
    title = gettext("%(game)s: hand of the day") % game
    page = {
        "heading": title,
        "day": day,
        "is_today": day == today,
        "starts_at": daily.end_of(day - timedelta(days=1)),
        "ends_at": daily.end_of(day),
        "title": f"{title}, {date_format(day, 'j E Y')}" if typed_day else title,
        "prose_template": "games/play/daily.html",
        "canonical": daily.url_of(variant),
        "description": gettext(
            "%(game)s: one hand a day, the same for everybody, and it can always be won. Keep a "
            "streak and compare your time. Free, with no sign-up."
        )
        % game,
    }
    options = PageOptions(
        "games/play/daily.html", daily.url_of(variant, day), page, slot=f"day-{variant}-{day}"
    )
    return serve_table(request, variant, hand, options)
