"""The page behind a restore link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts import restore_links
from accounts.models import Player, User
from accounts.players import current_player, guest_key, keep_guest


@never_cache
def restore(request: HttpRequest) -> HttpResponse:
    """Mail scanners fetch links, so only the button on this page uses one."""
    get_token(request)
    # The CSRF cookie's secret, which tells a second press from another browser's first.
    browser, key = request.META["CSRF_COOKIE"], restore_links.typed_key(request.GET.get("key", ""))
    user = request.user if isinstance(request.user, User) else None
    # Staff who tried the link out would take the guest's games for good.
    may_press = request.method == "POST" and not (user and user.is_staff)
    if may_press and (player := restore_links.restore(key, browser, user or guest_key(request))):
        messages.success(request, gettext("Your games are back."))
        return keep_guest(redirect("profile"), player.guest_key)
    link = restore_links.find(key, browser)
    if link and link.receipt and _holds(request, link.guest):
        return redirect("profile")
    guest = link.guest if link and link.guest.is_guest else None
    return render(request, "accounts/restore.html", {"guest": guest})


def _holds(request: HttpRequest, guest: Player) -> bool:
    player = current_player(request)
    return player is not None and player in (guest, guest.merged_into)
