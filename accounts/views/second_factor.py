"""The pages that only staff see on the way in: the app's code, its set-up, the recovery codes."""

import textwrap
from datetime import timedelta

from allauth.account.internal.stagekit import LOGIN_SESSION_KEY, stash_login
from allauth.account.stages import LoginStageController
from allauth.mfa.adapter import get_adapter
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.forms import AppCodeForm, NewAppForm
from accounts.models import User
from accounts.sign_in.admin_hours import needs_admin_sign_in, note_second_factor
from accounts.sign_in.second_factor import SecondFactorStage, recovery_codes_of, set_up_app
from accounts.views.login import REPEAT_SECONDS, dead_end, local_path, staff_dead_end
from freecell_site.lib.forms import posted
from freecell_site.lib.repeats import form_page, one_at_a_time, receipt_key, say_once

CODES_SHOWN_FOR = timedelta(minutes=30)


@form_page
def second_factor(request: HttpRequest, is_set_up: bool = False) -> HttpResponse:
    if request.method != "POST":
        return _step(request, is_set_up)
    with one_at_a_time(_receipt(request)):
        # The first press has spent the code and the session, and its answer was dropped.
        if passed := cache.get(_receipt(request)):
            request.session[LOGIN_SESSION_KEY] = passed
        return _step(request, is_set_up)


@form_page
def recovery_codes(request: HttpRequest) -> HttpResponse:
    user, next_path = request.user, local_path(request.GET.get("next", "")) or reverse("profile")
    is_staff = user.is_staff and not needs_admin_sign_in(request)
    codes = recovery_codes_of(user) if isinstance(user, User) and is_staff else None
    if not codes or codes.instance.created_at < timezone.now() - CODES_SHOWN_FOR:
        return redirect(next_path)
    context = {"codes": codes.get_unused_codes(), "next": next_path}
    return render(request, "accounts/second_factor/recovery_codes.html", context)


def _step(request: HttpRequest, is_set_up: bool) -> HttpResponse:
    stage: SecondFactorStage | None = LoginStageController.enter(request, SecondFactorStage.key)
    if stage and stage.login.user.is_active:
        if stage.controller.is_handled(stage.key):
            return _leave(request, stage)
        if bool(stage.new_secret) != is_set_up:  # Such as a second press on the page before.
            return stage.to_its_page()
        if not stage.is_cancelled:
            return _set_up(request, stage) if is_set_up else _ask_for_code(request, stage)
    return staff_dead_end(request) if is_set_up else dead_end(request, "code")


def _ask_for_code(request: HttpRequest, stage: SecondFactorStage) -> HttpResponse:
    user = stage.login.user
    form = AppCodeForm(posted(request), user=user)
    if not form.is_valid():
        context = {"form": form, "login": stage.login}
        status = 429 if form.has_error("code", "too_many_login_attempts") else 200
        return render(request, "accounts/second_factor/code.html", context, status=status)
    form.save()
    if form.cleaned_data["replace"]:
        stage.begin_set_up()
        stash_login(request, stage.login)
        return stage.to_its_page()
    response = _leave(request, stage)
    is_recovery = form.authenticator.type == Authenticator.Type.RECOVERY_CODES
    if is_recovery and (codes := recovery_codes_of(user)):
        left = {"count": len(codes.get_unused_codes())}
        say_once(request, gettext("You are signed in. Recovery codes left: %(count)s.") % left)
    return response


def _set_up(request: HttpRequest, stage: SecondFactorStage) -> HttpResponse:
    login, secret = stage.login, stage.new_secret
    form = NewAppForm(posted(request), secret)
    if form.is_valid():
        set_up_app(login.user, secret)
        login.redirect_url = reverse("recovery-codes", query={"next": login.redirect_url})
        return _leave(request, stage)
    url = get_adapter().build_totp_url(login.user, secret)
    svg = get_adapter().build_totp_svg(url)
    context = {
        "form": form,
        "login": login,
        "key": " ".join(textwrap.wrap(secret, 4)),
        "app_url": url,
        "picture": svg[svg.index("<svg") :],
    }
    return render(request, "accounts/second_factor/set_up.html", context)


def _leave(request: HttpRequest, stage: SecondFactorStage) -> HttpResponse:
    stage.controller.set_handled(stage.key)
    cache.set(_receipt(request), stage.login.serialize(), REPEAT_SECONDS)
    response: HttpResponse = stage.exit()
    note_second_factor(request)
    return response


def _receipt(request: HttpRequest) -> str:
    """Only the browser that passed, with the session and the code that it had, can make it."""
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return receipt_key(request, "second-factor", session, request.POST.get("code", ""))
