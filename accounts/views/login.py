"""Signing in: ask for a letter, then follow its link or type its code."""

from uuid import uuid4

from allauth.account.utils import complete_signup, perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts import sign_in_codes
from accounts.forms import CodeForm, EmailForm
from accounts.lib.site import site_origin
from accounts.lib.task_queue import publish
from accounts.models import CODE_TRIES, SIGN_IN_MINUTES, SignIn, User
from accounts.players import GUEST_COOKIE, guest_key, merge_guests, remember_guest
from accounts.tasks import send_sign_in_mail

ASKED = "sign_ins"
"""The session's list of the requests that this browser made."""
ENTERED = "signed_in_by"
"""The request that signed this session in."""


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    next_path = _local_path(request.POST.get("next") or request.GET.get("next", ""))
    form = EmailForm(request.POST if request.method == "POST" else None)
    status = 429 if form.has_error("email", "rate") else 200
    if form.is_valid():
        # Even a browser with no wins yet gets a key: it may win while the letter travels.
        key = guest_key(request) or uuid4()
        asked, seed = sign_in_codes.issue(
            email=form.cleaned_data["email"],
            language=request.LANGUAGE_CODE,
            origin=site_origin(request),
            next_path=next_path or reverse("profile"),
            guest_key=key,
        )
        if publish(send_sign_in_mail, asked.pk, seed):
            request.session[ASKED] = [*request.session.get(ASKED, [])[-9:], asked.pk]
            response = redirect("sign-in-code")
            remember_guest(response, key)
            return response
        asked.delete()
        form.add_error(
            "email", gettext("We cannot send email just now. Try again in a few minutes.")
        )
        status = 503
    context = {"form": form, "next": next_path, "has_asked": bool(_asked(request))}
    return render(request, "accounts/sign_in.html", context, status=status)


@never_cache
def code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        # A second press finds no request in the session, which the first has replaced.
        spent = sign_in_codes.spend_code(
            _asked(request), form.cleaned_data["code"], _browser(request)
        )
        if spent:
            return _enter(request, spent)
    if not (asked := _asked(request)):
        return _dead_end(request, "code")
    if form.is_valid():
        left = {"tries": CODE_TRIES - asked[0].code_tries}
        form.add_error("code", gettext("That code is not right. Tries left: %(tries)s.") % left)
    context = {"form": form, "sign_in": asked[0], "minutes": SIGN_IN_MINUTES}
    return render(request, "accounts/code.html", context)


@never_cache
def mail_status(request: HttpRequest) -> HttpResponse:
    asked = _asked(request)
    return JsonResponse({"state": asked[0].mail_state if asked else "expired"})


@never_cache
def link(request: HttpRequest) -> HttpResponse:
    """Mail scanners fetch links, so only the button on this page spends one."""
    key = request.GET.get("key", "")
    if request.method == "POST":
        if spent := sign_in_codes.spend_link(key, _browser(request)):
            return _enter(request, spent)
    elif found := sign_in_codes.find_link(key):
        return render(request, "accounts/link.html", {"email": found.email})
    return _dead_end(request, "link")


def answer_late_press(request: HttpRequest) -> HttpResponse | None:
    """Signing in changes the CSRF token, which fails a press made while the next page loads."""
    route = request.resolver_match.url_name if request.resolver_match else None
    if route not in ("sign-in-code", "sign-in-link") or not request.user.is_authenticated:
        return None
    if sign_in_codes.find_link(
        request.GET.get("key", "")
    ):  # Another link, which deserves a fresh form.
        return redirect(request.get_full_path())
    entered = SignIn.objects.live().filter(pk=request.session.get(ENTERED, 0)).first()
    return redirect(entered.next_path if entered else "profile")


def _browser(request: HttpRequest) -> str:
    """The CSRF cookie: every browser that can post has one, and signing in replaces it."""
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")


def _asked(request: HttpRequest) -> list[SignIn]:
    """This browser's requests whose codes can still be tried, newest first."""
    mine = SignIn.objects.live().filter(pk__in=request.session.get(ASKED, []))
    return list(mine.filter(code_tries__lt=CODE_TRIES).order_by("-pk"))


def _dead_end(request: HttpRequest, spent: str) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("profile")
    context = {"form": EmailForm(), "spent": spent, "minutes": SIGN_IN_MINUTES}
    return render(request, "accounts/sign_in.html", context)


def _enter(request: HttpRequest, spent: SignIn) -> HttpResponse:
    user, is_new = User.objects.get_or_create(
        email=spent.email, defaults={"password": make_password(None)}
    )
    response: HttpResponse
    if not user.is_active:
        response = perform_login(request, user)  # allauth turns the user away.
        return response
    merge_guests(user, [spent.guest_key, guest_key(request)])
    # What the asking browser wins from now on joins only if that browser signs in too.
    SignIn.objects.filter(pk=spent.pk).update(guest_key=None)
    if is_new:
        response = complete_signup(request, user, "none", spent.next_path)
    else:
        response = perform_login(request, user, "none", spent.next_path)
    request.session[ENTERED] = spent.pk
    response.delete_cookie(GUEST_COOKIE, samesite="Lax")
    messages.success(request, gettext("You are signed in. Your wins now follow you to any device."))
    return response


def _local_path(address: str) -> str:
    is_local = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_local and address.isprintable() and len(address) <= 300 else ""
