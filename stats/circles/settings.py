"""A member's name and leaving, and what the founder can change.

Each step that has no field may be pressed twice, and the second press must end as the first did.
"""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from freecell_site.lib.forms import errors_into, posted, status_of
from freecell_site.lib.repeats import form_page, say_once
from stats.circles import membership
from stats.circles.forms import FounderForm, NameForm
from stats.circles.models import Member
from stats.circles.pages import no_circle, own_membership


@form_page
def settings_page(request: HttpRequest, key: str) -> HttpResponse:
    if not (own := own_membership(request, key)):
        return no_circle(request)
    circle, form_class = own.circle, FounderForm if own.is_founder else NameForm
    form = form_class(posted(request), initial={"name": own.name, "title": circle.title})
    if form.is_valid():
        with errors_into(form):
            membership.change_name(own, form.cleaned_data["name"])
            if own.is_founder:
                membership.change_title(circle, form.cleaned_data["title"])
            return redirect("circle", key)
    others = [member for member in circle.members.all() if member != own]
    context = {"circle": circle, "own": own, "others": others, "form": form}
    return render(request, "stats/circles/settings.html", context, status=status_of(form))


def _step(view: Callable[[HttpRequest, str], HttpResponse]) -> Callable[..., HttpResponse]:
    """Only a post takes it. An error page's "Try again" comes as a GET, and leads to the form."""

    @wraps(view)
    def take(request: HttpRequest, key: str) -> HttpResponse:
        return view(request, key) if request.method == "POST" else redirect("circle-settings", key)

    return take


@_step
def leave(request: HttpRequest, key: str) -> HttpResponse:
    if own := own_membership(request, key):
        own.delete()
    return _without_circle(request)


@_step
def delete(request: HttpRequest, key: str) -> HttpResponse:
    if own := own_membership(request, key):
        if not own.is_founder:
            return redirect("circle", key)
        membership.delete_circle(own.circle_id)
    return _without_circle(request)


@_step
def remove_member(request: HttpRequest, key: str) -> HttpResponse:
    if own := _as_founder(request, key):
        for member in own.circle.members.all():
            if member != own and str(member.pk) == request.POST.get("subject"):
                membership.remove(member)
        say_once(request, gettext("That person is no longer in the circle."))
    return redirect("circle", key)


@_step
def replace_invitation(request: HttpRequest, key: str) -> HttpResponse:
    if own := _as_founder(request, key):
        if request.POST.get("subject") == own.circle.invitation:
            membership.replace_invitation(own.circle)
        say_once(request, gettext("There is a new invitation. The old one no longer works."))
    return redirect("circle", key)


def _as_founder(request: HttpRequest, key: str) -> Member | None:
    own = own_membership(request, key)
    return own if own and own.is_founder else None


def _without_circle(request: HttpRequest) -> HttpResponse:
    say_once(request, gettext("That circle is no longer among yours."))
    return redirect("circles")
