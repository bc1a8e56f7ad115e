"""Signing in: ask for an email, then type its code or follow its link."""

from typing import TypedDict
from uuid import uuid4

from allauth.account.utils import complete_signup, perform_login
from csp.constants import SELF
from csp.decorators import csp_replace
from django.contrib.auth.hashers import make_password
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin

from accounts.forms import CodeForm, EmailForm
from accounts.models import SIGN_IN_MINUTES, Player, SignIn, User
from accounts.players import GUEST_COOKIE, guest_key, keep_guest, merge_guests
from accounts.sign_in import sign_in_codes
from accounts.sign_in.admin_hours import is_beyond_loopback, needs_admin_sign_in
from accounts.sign_in.second_factor import lacks_app
from accounts.sign_in_requests import (
    ASKED,
    PendingSignIn,
    address_to_join,
    last_request,
    note_pending,
    open_requests,
    own_requests,
    progress_of,
)
from accounts.tasks import send_sign_in_mail
from freecell_site.lib.forms import posted
from freecell_site.lib.repeats import browser_id, form_page, one_at_a_time, receipt_key, say_once
from freecell_site.lib.site import site_origin
from freecell_site.lib.task_queue import publish

ENTERED = "signed_in_by"
"""The request that signed this session in."""
UNFINISHED_SECONDS = 3600
"""The life of a session that has asked and not signed in."""
REPEAT_SECONDS = 120
"""For this long, the same form sent again is a second press and not a wish for another email."""
_EMAIL_ROUTES = ("sign-in", "sign-in-code", "sign-in-link", "staff-link", "join-wins")
_APP_ROUTES = ("second-factor", "new-app")


class Entry(TypedDict):
    """What a sign-in carries through allauth's stages."""

    sign_in: int
    asker: str | None
    """The guest key of the browser that asked, if that was another."""
    is_from_server: bool
    is_for_admin: bool


@form_page
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and lacks_app(request.user):  # No email would open the admin.
        return render(request, "accounts/second_factor/no_app.html")
    next_path = local_path(request.POST.get("next") or request.GET.get("next", ""))
    form = EmailForm(posted(request))
    if form.is_bound and (asked := _ask_once(request, form, next_path or reverse("profile"))):
        earlier = [pk for pk in request.session.get(ASKED, []) if pk != asked.pk]
        request.session[ASKED] = [*earlier[-9:], asked.pk]
        if not request.user.is_authenticated:
            request.session.set_expiry(UNFINISHED_SECONDS)
        return keep_guest(redirect("sign-in-code"), asked.guest_key)
    is_limited = form.has_error("email", "rate")
    is_down = form.has_error("email", "broker") or form.has_error("email", "storage")
    if last := last_request(request):
        form.initial["email"] = last.email  # To be sent again, or to have a slip corrected.
    if is_for_admin := needs_admin_sign_in(request):
        form.initial.setdefault("email", request.user.get_username())
    context = {
        "form": form,
        "next": next_path,
        "has_asked": bool(open_requests(request)),
        "is_for_admin": is_for_admin,
    }
    status = 429 if is_limited else 503 if is_down else 200
    return render(request, "accounts/sign_in.html", context, status=status)


@csp_replace({"frame-src": [SELF]})
@form_page
def code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(posted(request))
    if form.is_valid():
        # Spent requests too, for a second press.
        spent = sign_in_codes.spend_code(
            list(own_requests(request)), form.cleaned_data["code"], browser_id(request)
        )
        if spent:
            return _enter(request, spent, by_code=True)
    if not (asked := open_requests(request)):
        return dead_end(request, "code")
    if form.is_valid():
        left = {"tries": asked[0].tries_left}
        form.add_error("code", gettext("That code is not right. Tries left: %(tries)s.") % left)
    context = {
        "form": form,
        "sign_in": asked[0],
        "progress": progress_of(request, asked),
    }
    return render(request, "accounts/code.html", context)


@csp_replace({"frame-ancestors": [SELF]})
@xframe_options_sameorigin
@never_cache
def progress(request: HttpRequest) -> HttpResponse:
    """What became of the email. The code page's script fetches it; without one it is a frame."""
    context = {"progress": progress_of(request, open_requests(request))}
    return render(request, "accounts/progress_frame.html", context)


@form_page
def link(request: HttpRequest, is_for_staff: bool = False) -> HttpResponse:
    """Mail scanners fetch links, so only the button on this page spends one."""
    key, browser = request.GET.get("key", ""), browser_id(request)
    if request.method == "POST":
        if spent := sign_in_codes.spend_link(key, browser):
            return _enter(request, spent)
    elif found := sign_in_codes.find_link(key, browser):
        # A link that a command printed has no guest key, and no browser waiting for its code.
        is_elsewhere = found.guest_key and found.pk not in request.session.get(ASKED, [])
        context = {"email": found.email, "is_elsewhere": is_elsewhere}
        return render(request, "accounts/link.html", context)
    if is_for_staff and is_beyond_loopback():
        return staff_dead_end(request)
    # From a mail app's "Open in browser". The code still works.
    if progress_of(request, open_requests(request)).state == "elsewhere":
        return redirect("sign-in-code")
    return dead_end(request, "link")


@form_page
def join(request: HttpRequest) -> HttpResponse:
    """Sends the asking browser's games after a link used in another. It signs nobody in."""
    email = address_to_join(request)
    is_pressed = email and request.POST.get("email") == email
    if is_pressed and (user := User.objects.filter(email=email, is_active=True).first()):
        merge_guests(user, [guest_key(request)])
    return redirect("sign-in-code" if open_requests(request) else "profile")


def answer_late_press(request: HttpRequest) -> HttpResponse | None:
    """Signing in changes the CSRF token, which fails a late press, and a form in an old tab."""
    route = request.resolver_match.url_name if request.resolver_match else None
    if route not in (*_EMAIL_ROUTES, *_APP_ROUTES):
        return None
    if not request.user.is_authenticated:
        return None
    if sign_in_codes.find_link(request.GET.get("key", "")):  # Another link needs a fresh form.
        return redirect(request.get_full_path())
    if route in _APP_ROUTES:  # That page passes on whoever has no new codes to see.
        return redirect(reverse("recovery-codes", query={"next": request.POST.get("next", "")}))
    entered = SignIn.objects.live().filter(pk=request.session.get(ENTERED, 0)).first()
    return redirect(entered.next_path if entered else "profile")


def _ask_once(request: HttpRequest, form: EmailForm, next_path: str) -> SignIn | None:
    """A second press gets the first one's request, and counts against no rate limit."""
    # Django masks the token anew for each page, so it tells this form from "Send it again".
    if not (page := request.POST.get("csrfmiddlewaretoken")):
        return _ask(request, form, next_path)
    key = receipt_key(request, "asked", page, request.POST.get("email", ""))
    with one_at_a_time(key):
        asked = SignIn.objects.open().filter(pk=cache.get(key, 0)).first()
        if not asked and (asked := _ask(request, form, next_path)):
            cache.set(key, asked.pk, REPEAT_SECONDS)
        return asked


def _ask(request: HttpRequest, form: EmailForm, next_path: str) -> SignIn | None:
    """If no email is queued, the form has the reason."""
    if not form.is_valid():
        return None
    asked, seed = sign_in_codes.issue(
        email=form.cleaned_data["email"],
        language=request.LANGUAGE_CODE,
        origin=site_origin(request),
        next_path=next_path,
        # Even a browser with no wins yet gets a key: it may win while the email travels.
        guest_key=guest_key(request) or uuid4(),
    )
    if publish(send_sign_in_mail, asked.pk, seed):
        return asked
    asked.delete()
    problem = gettext("We cannot send email just now. Try again in a few minutes.")
    form.add_error("email", ValidationError(problem, code="broker"))
    return None


def dead_end(request: HttpRequest, spent: str) -> HttpResponse:
    context = {"form": EmailForm(), "spent": spent, "minutes": SIGN_IN_MINUTES}
    if last := last_request(request):
        context |= {"form": EmailForm(initial={"email": last.email}), "next": last.next_path}
    if needs_admin_sign_in(request):
        context["next"] = reverse("admin:index")
    elif request.user.is_authenticated:
        # The service worker marks Back, which would seem to do nothing if it led to the profile.
        return redirect("sign-in" if "back" in request.GET else "profile")
    return render(request, "accounts/sign_in.html", context)


def staff_dead_end(request: HttpRequest) -> HttpResponse:
    """No email can replace a link that sets up an app."""
    if request.user.is_staff and not needs_admin_sign_in(request):
        return redirect("admin:index")
    return render(request, "accounts/second_factor/dead_link.html", {"minutes": SIGN_IN_MINUTES})


def _enter(request: HttpRequest, spent: SignIn, by_code: bool = False) -> HttpResponse:
    user, is_new = User.objects.get_or_create(
        email=spent.email, defaults={"password": make_password(None)}
    )
    is_own = by_code or spent.pk in request.session.get(ASKED, [])
    if is_own and user.is_active:  # allauth turns the others away.
        note_pending(request, PendingSignIn(spent.pk, by_code))
    if not request.user.is_authenticated:
        request.session.set_expiry(UNFINISHED_SECONDS)
    asker = None if is_own or not spent.guest_key else spent.guest_key.hex
    entry = Entry(
        sign_in=spent.pk,
        asker=asker,
        is_from_server=spent.is_from_server,
        is_for_admin=spent.next_path.startswith(reverse("admin:index")),
    )
    begin = complete_signup if is_new else perform_login
    response: HttpResponse = begin(request, user, "none", spent.next_path, signal_kwargs=entry)
    return response


def finish_sign_in(request: HttpRequest, response: HttpResponse, entry: Entry) -> None:
    """The adapter calls it after allauth's last stage, which for staff is in a later request."""
    asker = entry["asker"]
    SignIn.objects.filter(pk=entry["sign_in"]).update(guest_key=asker, used_at=timezone.now())
    request.session.pop(ASKED, None)
    request.session.set_expiry(None)
    request.session[ENTERED] = entry["sign_in"]
    response.delete_cookie(GUEST_COOKIE, samesite="Lax")
    if asker and Player.objects.filter(guest_key=asker).exists():
        news = gettext(
            "You are signed in. To bring your wins here, go back to the page where you asked for "
            "the email, and press “Add my wins”."
        )
        say_once(request, news)
    elif not entry["is_for_admin"]:
        say_once(request, gettext("You are signed in. Your wins now follow you to any device."))


def local_path(address: str) -> str:
    is_local = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_local and address.isprintable() and len(address) <= 300 else ""
