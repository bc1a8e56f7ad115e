"""Signing out, and deleting an account or a guest with all their data."""

from django.contrib import auth, messages
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import Player, SignIn, User
from accounts.players import GUEST_COOKIE, current_player, guest_key, locked_player


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    messages.success(request, gettext("You are signed out."))
    return redirect("home")


@never_cache
def delete_data(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    if not (owner := user or current_player(request)):
        messages.info(request, gettext("Nothing was deleted. To delete an account, sign in first."))
        return redirect("profile")
    # The form names its owner, because another tab may have signed in or out since it was shown.
    if request.POST.get("owner") != str(owner):
        return render(request, "accounts/delete.html", {"owner": owner})

    with transaction.atomic():
        # In the order in which a win takes its locks, or the two could deadlock.
        player = (
            locked_player(user) if user else Player.objects.select_for_update().get(pk=owner.pk)
        )
        if key := guest_key(request):
            SignIn.objects.filter(guest_key=key).delete()
        player.delete()
        if user:
            SignIn.objects.filter(email=user.email).delete()
            LogEntry.objects.filter(object_repr=user.email).delete()
            user.delete()
    auth.logout(request)
    messages.success(request, gettext("All your data has been deleted."))
    response = redirect("profile")
    response.delete_cookie(GUEST_COOKIE, samesite="Lax")
    response["Clear-Site-Data"] = '"storage"'  # A saved win would otherwise be sent again.
    return response
