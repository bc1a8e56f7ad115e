"""The step of a staff member's sign-in that follows the email: an authenticator app's code.

allauth's `mfa` makes and checks the codes. Its set-up is open to any session, so here both are
one stage that comes before the session. A mailbox alone never reaches the set-up.
"""

from typing import Any

from allauth.account.stages import LoginStage
from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from allauth.mfa.utils import decrypt, encrypt
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.models import User
from accounts.sessions import end_all_sessions
from accounts.sign_in import sign_in_codes
from accounts.sign_in.admin_hours import needs_second_factor


class SecondFactorStage(LoginStage):  # type: ignore[misc]
    key = "second_factor"
    urlname = "second-factor"

    def handle(self) -> tuple[HttpResponse | None, bool]:
        user, is_from_server = self.login.user, self.login.signal_kwargs["is_from_server"]
        if not (needs_second_factor(user) and (is_from_server or has_app(user))):
            return None, True  # Staff with no app come in as players, without their rights.
        self.request.session.cycle_key()  # A copy of the old cookie has not seen the email.
        self.state["auth_hash"] = user.get_session_auth_hash()
        if is_from_server:
            self.begin_set_up()
        return self.to_its_page(), True

    def to_its_page(self) -> HttpResponse:
        return redirect("new-app" if self.new_secret else self.urlname)

    def begin_set_up(self) -> None:
        self.state["secret"] = encrypt(generate_totp_secret())  # Sessions are in backups too.

    @property
    def new_secret(self) -> str:
        """Empty unless this sign-in may set up an app."""
        return decrypt(self.state["secret"]) if "secret" in self.state else ""

    @property
    def is_cancelled(self) -> bool:
        """Whatever ends the account's sessions also ends a sign-in that is half done."""
        return bool(self.state["auth_hash"] != self.login.user.get_session_auth_hash())


def has_app(user: User) -> bool:
    return bool(Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP).exists())


def lacks_app(user: Any) -> bool:
    return needs_second_factor(user) and not has_app(user)


def set_up_link(user: User, origin: str, seed: str) -> str:
    """Signs in to the admin once, by way of setting up an app if one is needed."""
    fields = {"email": user.email, "origin": origin, "next_path": reverse("admin:index")}
    sign_in, _ = sign_in_codes.issue(seed, language="en", is_from_server=True, **fields)
    return sign_in_codes.link_and_code(sign_in, seed)[0]


def recovery_codes_of(user: User) -> RecoveryCodes | None:
    found = Authenticator.objects.filter(user=user, type=Authenticator.Type.RECOVERY_CODES).first()
    return found and RecoveryCodes(found)


@transaction.atomic
def set_up_app(user: User, secret: str) -> None:
    if has_app(user):
        forget_app(user)
    TOTP.activate(user, secret)
    RecoveryCodes.activate(user)


@transaction.atomic
def forget_app(user: User) -> None:
    """The phone that had it may be lost, and signed in."""
    end_all_sessions(user)
    Authenticator.objects.filter(user=user).delete()
