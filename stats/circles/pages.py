"""What members see of their circle."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.players import absorb_guest, current_player
from games.models import Day, Result
from games.records.daily import FIRST_DAY, today
from games.views.replay import replay_page
from stats.circles.models import Circle, Member
from stats.circles.standings import first_wins, ranked, totals
from stats.daily import asked_day

PAST_DAYS = 7
MOST_UNFOLDED = 12
"""A longer table of the week or the month is folded, or it would bury the rest."""


def own_membership(request: HttpRequest, key: str) -> Member | None:
    """With its circle's members at hand."""
    absorb_guest(request)
    if not (player := current_player(request)):
        return None
    circles = Circle.objects.filter(key=key, members__player=player).prefetch_related("members")
    members = (member for circle in circles for member in circle.members.all())
    return next((member for member in members if member.player_id == player.pk), None)


def no_circle(request: HttpRequest) -> HttpResponse:
    """The same whether or not there is one."""
    return render(request, "stats/circles/no_circle.html", status=404)


@require_safe
@never_cache
@ensure_csrf_cookie  # The page sends the games that are waiting in the browser.
def circle_page(request: HttpRequest, key: str) -> HttpResponse:
    if not (own := own_membership(request, key)):
        return no_circle(request)
    circle, day = own.circle, asked_day(request.GET.get("day", ""), today())
    week = _days(day - timedelta(day.weekday()), 7)
    month = [one for one in _days(day.replace(day=1), 31) if one.month == day.month]
    past = [one for one in _days(day - timedelta(PAST_DAYS), PAST_DAYS) if one >= FIRST_DAY]
    shown = {*week, *month, *past}
    wins = first_wins(circle.members.all(), [circle.variant], min(shown), max(shown))
    standings = {one: ranked(circle, one, wins) for one in shown}
    winners = {one.member for one in standings[day]}
    context = {
        "circle": circle,
        "own": own,
        "day": day,
        "is_today": day == today(),
        "standings": standings[day],
        "others": [member for member in circle.members.all() if member not in winners],
        "has_won": own in winners,
        "has_finished": _has_finished(own, day),
        "week": week,
        "is_this_week": today() in week,
        "week_totals": totals(standings[one] for one in week),
        "month_totals": totals(standings[one] for one in month),
        "most_unfolded": MOST_UNFOLDED,
        "past": [(one, standings[one]) for one in reversed(past)],
    }
    return render(request, "stats/circles/circle.html", context)


def _days(first: date, count: int) -> list[date]:
    return [first + timedelta(later) for later in range(count)]


def _has_finished(member: Member, day: date) -> bool:
    """Won it or given it up, so that a replay spoils nothing."""
    variant = member.circle.variant
    hand = Day.objects.filter(variant=variant, date=day).values("hand")
    return Result.objects.filter(player=member.player_id, variant=variant, hand__in=hand).exists()


@require_safe
@never_cache
def member_replay(request: HttpRequest, key: str, typed_day: str, number: int) -> HttpResponse:
    """Not the game's own replay link, which would open it to anybody, and for good."""
    if not (own := own_membership(request, key)):
        return no_circle(request)
    circle, day = own.circle, asked_day(typed_day, today())
    way_back = reverse("circle", args=[key], query={"day": day} if day != today() else None)
    wins = first_wins(circle.members.all(), [circle.variant], day, day)
    for member, win, _ in ranked(circle, day, wins):
        if member.pk == number and _has_finished(own, day):
            context = {"player_name": member.name, "circle_url": way_back}
            return replay_page(request, Result.objects.get(pk=win.result_id), context)
    return redirect(way_back)
