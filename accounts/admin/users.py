from importlib import import_module
from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth import update_session_auth_hash
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.db.models import ManyToManyField, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from accounts.admin.records import RecordFields
from accounts.emails import canonical_email
from accounts.forms import AddressField
from accounts.models import SIGN_IN_MINUTES, User
from accounts.sessions import end_all_sessions
from accounts.sign_in.admin_hours import OPEN_SECONDS, needs_second_factor
from accounts.sign_in.second_factor import forget_app, has_app, lacks_app, set_up_link
from accounts.sign_in.sign_in_codes import new_seed, unspent_link
from freecell_site.lib.forms import posted
from freecell_site.lib.large_admin import LargeAdmin
from freecell_site.lib.repeats import receipt_key
from freecell_site.lib.site import site_origin

# A user's one address is on the user, so allauth's list of addresses would only mislead.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)
# Its list of second factors would show their secrets.
import_module("allauth.mfa.admin")
admin.site.unregister(Authenticator)

_SHOWN = ("date_joined", "last_login", "last_game", "xp", "counts", "results")
_RIGHTS = ("is_staff", "is_superuser", "groups")
_HELP = {
    "is_active": "Without this they cannot sign in, and play on as a guest.",
    "is_staff": "They can open the admin, and do what their groups allow.",
    "is_superuser": "As staff they can do everything, and give rights to others.",
    "groups": "",
}
_TAKEN = (
    "Another account has that address. Its owner can delete it from their profile, "
    "with its games, which frees the address."
)


class NewEmailForm(forms.Form):
    email = AddressField(label="New email address", max_length=254)

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        if User.objects.filter(email=email).exists():
            raise forms.ValidationError(_TAKEN)
        return email


def _is_within_reach(request: HttpRequest, user: User | None) -> bool:
    """Otherwise staff could lock the owner out, or take the owner's account."""
    return request.user.is_superuser or not (user and (user.is_staff or user.is_superuser))


def _may_set_up(request: HttpRequest, user: User) -> bool:
    """One's own app is replaced at a sign-in, with its code."""
    return request.user.is_superuser and user != request.user and needs_second_factor(user)


@admin.register(User)
class UserAdmin(RecordFields, LargeAdmin[User]):
    change_list_template = "admin/wrapping_list.html"
    list_display = ["__str__", "role", "date_joined", "last_login"]
    list_filter = ["is_active", "is_staff"]
    search_help_text = "An email address, or part of one."
    fields = _SHOWN
    readonly_fields = ("role", *_SHOWN)
    formfield_overrides = {ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}
    actions = ["deactivate", "reactivate"]
    needed_to_see = {"results": "games.view_result"} | dict.fromkeys(
        ["last_game", "xp", "counts"], "accounts.view_player"
    )

    def matching(self, request: HttpRequest, term: str) -> Q:
        return Q(email__contains=canonical_email(term))

    def role(self, user: User) -> str:
        if not user.is_active:
            return "Deactivated"
        if not user.is_staff:
            return "Player"
        return ("Superuser" if user.is_superuser else "Staff") + ", no app yet" * lacks_app(user)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return super().get_form(request, *args, **kwargs, help_texts=_HELP)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Not of oneself, or the only admin could lock themselves out."""
        may = super().has_change_permission(request, obj) and _is_within_reach(request, obj)
        return may and obj != request.user

    def get_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        """Rights that cannot be changed here are told in a word, and not as dead boxes."""
        shown = super().get_fields(request, obj)
        if not self.has_change_permission(request, obj):
            return ["role", *shown]
        if request.user.is_superuser:
            return [*shown, "is_active", *_RIGHTS]
        return [*shown, "is_active"]

    @admin.action(description="Deactivate the selected users", permissions=["change"])
    def deactivate(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        own = Q(pk=request.user.pk)
        if users.filter(own).exists():
            messages.warning(request, "You cannot deactivate yourself.")
        others = self._within_reach(request, users.exclude(own))
        return self.change_rows(request, others, "Deactivated", is_active=False)

    @admin.action(description="Reactivate the selected users", permissions=["change"])
    def reactivate(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        users = self._within_reach(request, users)
        return self.change_rows(request, users, "Reactivated", is_active=True)

    def _within_reach(self, request: HttpRequest, users: QuerySet[User]) -> QuerySet[User]:
        staff = Q(is_staff=True) | Q(is_superuser=True)
        if request.user.is_superuser or not users.filter(staff).exists():
            return users
        messages.warning(request, "Only a superuser can change staff.")
        return users.exclude(staff)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("<int:pk>/email/", view(self.change_email), name="change-email"),
            path("<int:pk>/app/", view(self.issue_set_up_link), name="set-up-link"),
            *super().get_urls(),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["may_change_email"] = self._may_change_email(request, context["original"])
        context["may_set_up"] = _may_set_up(request, context["original"])
        return super().render_change_form(request, context, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: User) -> HttpResponse:
        """New staff can do nothing without the link, so it is offered at once."""
        if _may_set_up(request, obj) and obj.is_active and not has_app(obj):
            messages.success(request, f"Saved. To open the admin, {obj} needs an app.")
            return redirect("admin:set-up-link", obj.pk)
        return super().response_change(request, obj)

    def issue_set_up_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        """For new staff, or a lost phone. `make_admin` would also make its owner a superuser."""
        user = User.objects.filter(pk=pk).first()
        if not (user and _may_set_up(request, user)):
            raise PermissionDenied
        context = {"row": user, "minutes": SIGN_IN_MINUTES}
        if not (seed := request.POST.get("seed")):
            context |= {"seed": new_seed(), "has_app": has_app(user)}
            title = "Issue a link that sets up an app?"
            return self.step(request, "accounts/user/set_up_link.html", title, context)
        with transaction.atomic():
            # Or a reload would cancel the link, or the app that it has set up.
            if cache.add(receipt_key(request, "set-up-link", seed), True, OPEN_SECONDS):
                forget_app(user)
                set_up_link(user, site_origin(request), seed)
                self.log_change(request, user, "Issued a link that sets up an app.")
        context["link"] = unspent_link(seed)
        return self.step(request, "accounts/user/set_up_link.html", "Set-up link", context)

    def _may_change_email(self, request: HttpRequest, user: User | None) -> bool:
        may = self.has_view_permission(request) and request.user.has_perm("accounts.change_email")
        return may and _is_within_reach(request, user)

    def change_email(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self._may_change_email(request, User.objects.filter(pk=pk).first()):
            raise PermissionDenied
        form = NewEmailForm(posted(request))
        with transaction.atomic():
            user = get_object_or_404(User.objects.select_for_update(no_key=True), pk=pk)
            is_done = canonical_email(request.POST.get("email", "")) == user.email
            # The form names the old address, in case that has changed since it was shown.
            if form.is_valid() and request.POST.get("confirmed") == user.email:
                try:
                    self._move(request, user, form.cleaned_data["email"])
                    is_done = True
                except IntegrityError:
                    user.refresh_from_db()
                    form.add_error("email", _TAKEN)
        if is_done:
            messages.success(request, f"The account’s address is {user}.")
            return redirect("admin:accounts_user_change", pk)
        context = {"row": user, "form": form}
        return self.step(request, "accounts/user/change_email.html", "Change the address", context)

    @transaction.atomic
    def _move(self, request: HttpRequest, user: User, email: str) -> None:
        end_all_sessions(user)  # Whoever has the old mailbox now may have signed in.
        history = LogEntry.objects.filter(object_repr__in=user.names_in_history)
        old, user.email = str(user), email
        user.save(update_fields=["email"])
        EmailAddress.objects.filter(user=user).delete()
        # Deleting an account finds its history by the address.
        history.update(object_repr=str(user)[:200])
        self.log_change(request, user, f"Changed the email address from {old} to {user}.")
        if user == request.user:  # Who can then still correct a slip.
            update_session_auth_hash(request, user)
