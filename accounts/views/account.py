"""Signing out, and deleting an account or a guest with all their data."""

from django.conf import settings
from django.contrib import auth
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from accounts.erasing import erase
from accounts.models import User
from accounts.players import GUEST_COOKIE, current_player, guest_key
from accounts.sessions import (
    AccountCookie,
    end_all_sessions,
    erasure_of,
    lost_account,
    noted_erasure,
    set_account_cookie,
)
from accounts.sign_in.admin_hours import needs_admin_sign_in
from accounts.views.login import REPEAT_SECONDS
from freecell_site.lib.repeats import browser_id, form_page, receipt_key, say_once

RECORD_COOKIES = (GUEST_COOKIE, "studied", "played")
"""Those that tell what somebody has played."""
DELETION_REMEMBERED_SECONDS = 3600


@form_page
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # A restored tab, or the language switch on an error page.
        return redirect("profile")
    is_everywhere = "everywhere" in request.POST
    if is_everywhere and not _end_every_session(request):
        say_once(request, gettext("To sign out of all devices, sign in first."))
        return redirect("sign-in")
    auth.logout(request)
    if is_everywhere:
        say_once(request, gettext("You are signed out of all devices."))
    else:
        say_once(request, gettext("You are signed out."))
    response = redirect("home")
    response.delete_cookie("studied", samesite="Lax")  # The account has those solutions by now.
    return response


def _end_every_session(request: HttpRequest) -> bool:
    """Whether that is done, by this press or the one before. A session that has ended cannot."""
    receipt = receipt_key(request, "signed-out-everywhere")
    if not isinstance(request.user, User):
        return bool(browser_id(request) and cache.get(receipt))
    with transaction.atomic():
        end_all_sessions(request.user)
        cache.set(receipt, True, REPEAT_SECONDS)
    return True


@form_page
def delete_data(request: HttpRequest) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    player = current_player(request)
    if not (owner := user or player):
        return _nothing_to_delete(request)
    if needs_admin_sign_in(request):  # Their history in the admin would go with them.
        return redirect(reverse("sign-in", query={"next": request.path}))
    # The form names its owner, because another tab may have signed in or out since it was shown.
    if request.POST.get("owner") != str(owner):
        return render(request, "accounts/delete.html", {"owner": owner, "player": player})

    erasure = erasure_of(user.pk if user else 0)
    with transaction.atomic():
        erase(owner, guest_key(request))
        if browser_id(request):
            receipts = {
                receipt_key(request, "deleted"): _identity(request),
                receipt_key(request, "erased"): tuple(erasure),
            }
            cache.set_many(receipts, DELETION_REMEMBERED_SECONDS)
    return _clear_browser(request, erasure)


def _nothing_to_delete(request: HttpRequest) -> HttpResponse:
    deleted = cache.get(receipt_key(request, "deleted"))
    is_press = request.method == "POST"
    if (erasure := noted_erasure(request)) and (is_press or deleted == _identity(request)):
        return _clear_browser(request, erasure)
    if is_press and lost_account(request) == "deleted":  # On another device.
        return _clear_browser(request, erasure_of(int(request.session[auth.SESSION_KEY])))
    if deleted:  # Back. The browser was cleared then, and what it holds now is a new game.
        return _say_deleted(request)
    say_once(request, gettext("Nothing was deleted. To delete an account, sign in first."))
    return redirect("profile")


def _identity(request: HttpRequest) -> str:
    """A hash of cookies that stay the same until the answer to a deletion has arrived."""
    names = (settings.SESSION_COOKIE_NAME, GUEST_COOKIE)
    return receipt_key(request, *(request.COOKIES.get(name, "") for name in names))


def _say_deleted(request: HttpRequest) -> HttpResponse:
    say_once(request, gettext("All your data has been deleted."))
    return redirect("profile")


def _clear_browser(request: HttpRequest, erasure: AccountCookie) -> HttpResponse:
    auth.logout(request)
    response = _say_deleted(request)
    for name in RECORD_COOKIES:
        response.delete_cookie(name, samesite="Lax")
    set_account_cookie(response, erasure)
    return response
