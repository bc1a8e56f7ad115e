"""The ways into a circle: starting one, and an invitation."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import absorb_guest, current_player, keep_guest, owner_of
from freecell_site.lib.forms import errors_into, posted, status_of
from freecell_site.lib.rate_limits import is_allowed
from freecell_site.lib.repeats import form_page
from games.records.daily import today
from games.records.last_played import last_variant
from stats.circles import membership
from stats.circles.forms import NameForm, StartForm
from stats.circles.standings import circle_days


@form_page
def circles(request: HttpRequest) -> HttpResponse:
    absorb_guest(request)
    player, usual = current_player(request), last_variant(request)
    lines = circle_days(player, today())
    # Translators: The title that is offered for somebody's first circle.
    title = "" if lines else gettext("Our family")
    initial = {"title": title, "name": _last_name(player), "variant": usual}
    form = StartForm(posted(request), initial=initial)
    if form.is_valid():
        typed, owner = form.cleaned_data, owner_of(request)
        variant, limit = typed["variant"] or usual, partial(is_allowed, request, "start_circle")
        with errors_into(form):
            circle = membership.start(owner, typed["title"], variant, typed["name"], limit)
            return keep_guest(redirect("circle", circle.key), owner)
    context = {"form": form, "circles": lines}
    return render(request, "stats/circles/list.html", context, status=status_of(form))


@form_page
def invitation(request: HttpRequest, key: str) -> HttpResponse:
    """A member who opens it again comes to the circle, since that is the link that they have."""
    absorb_guest(request)
    player = current_player(request)
    if not (circle := membership.invited_to(key, player).first()):
        return render(request, "stats/circles/no_invitation.html", status=404)
    if player and circle.members.filter(player=player).exists():
        return redirect("circle", circle.key)
    form = NameForm(posted(request), initial={"name": _last_name(player)})
    if form.is_valid():
        owner, limit = owner_of(request), partial(is_allowed, request, "join_circle")
        with errors_into(form):
            if not membership.join(owner, key, form.cleaned_data["name"], limit):
                return redirect(request.path)
            return keep_guest(redirect("circle", circle.key), owner)
    context = {"form": form, "circle": circle}
    return render(request, "stats/circles/invitation.html", context, status=status_of(form))


def _last_name(player: Player | None) -> str:
    last = player.memberships.last() if player else None
    return last.name if last else ""
