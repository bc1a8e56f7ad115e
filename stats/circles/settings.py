"""A member's name and leaving, and what the founder can change."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from freecell_site.lib.forms import errors_into, status_of
from freecell_site.lib.repeats import form_page, say_once
from stats.circles import membership
from stats.circles.forms import NameForm, TitleForm
from stats.circles.models import Circle
from stats.circles.pages import no_circle, own_membership


@form_page
def settings_page(request: HttpRequest, key: str) -> HttpResponse:
    own, action = own_membership(request, key), request.POST.get("do")
    # A second press finds no membership, and must end as the first did.
    if action == "leave" or (action == "delete" and (own is None or own.is_founder)):
        if own and action == "leave":
            own.delete()
        elif own:
            membership.delete_circle(own.circle_id)
        say_once(request, gettext("That circle is no longer among yours."))
        return redirect("circles")
    if own is None:
        return no_circle(request)

    circle = own.circle
    action = action if own.is_founder or action == "name" else None
    name_form = NameForm(request.POST if action == "name" else None, initial={"name": own.name})
    title_form = TitleForm(
        request.POST if action == "title" else None, initial={"title": circle.title}
    )
    if name_form.is_valid():
        with errors_into(name_form):
            membership.change_name(own, name_form.cleaned_data["name"])
            return redirect("circle", key)
    if title_form.is_valid():
        Circle.objects.filter(pk=circle.pk).update(title=title_form.cleaned_data["title"])
        return redirect("circle", key)
    others = [member for member in circle.members.all() if member != own]
    if action == "remove":
        for member in others:
            if str(member.pk) == request.POST.get("subject"):
                membership.remove(member)
        say_once(request, gettext("That person is no longer in the circle."))
        return redirect("circle", key)
    if action == "replace":
        if request.POST.get("subject") == circle.invitation:
            membership.replace_invitation(circle)
        say_once(request, gettext("There is a new invitation. The old one no longer works."))
        return redirect("circle", key)
    context = {
        "circle": circle,
        "own": own,
        "others": others,
        "name_form": name_form,
        "title_form": title_form,
    }
    status = status_of(name_form, title_form)
    return render(request, "stats/circles/settings.html", context, status=status)
