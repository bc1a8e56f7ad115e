"""The step of a staff member's sign-in that follows the email: an authenticator app's code.

allauth's `mfa` makes and checks the codes. Its own stage lets in whoever has no app yet, and its
set-up is open to any session, so here both are one stage that comes before the session.
"""

from allauth.account.stages import LoginStage
from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.models import User
from accounts.sessions import end_all_sessions
from accounts.sign_in.admin_hours import needs_second_factor


class SecondFactorStage(LoginStage):  # type: ignore[misc]
    key = "second_factor"
    urlname = "second-factor"

    def handle(self) -> tuple[HttpResponse | None, bool]:
        if not needs_second_factor(self.login.user):
            return None, True
        self.request.session.cycle_key()  # A copy of the old cookie has not seen the email.
        self.state["secret"] = generate_totp_secret()
        self.state["may_replace"] = self.login.signal_kwargs["is_from_server"]
        return redirect(self.urlname), True

    @property
    def is_setting_up(self) -> bool:
        """Asked at each request: the owner may have set up an app since this sign-in began."""
        return bool(self.state["may_replace"] or not has_app(self.login.user))


def has_app(user: User) -> bool:
    return bool(Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP).exists())


def recovery_codes_of(user: User) -> RecoveryCodes | None:
    found = Authenticator.objects.filter(user=user, type=Authenticator.Type.RECOVERY_CODES).first()
    return found and RecoveryCodes(found)


@transaction.atomic
def set_up_app(user: User, secret: str, may_replace: bool) -> None:
    if may_replace and has_app(user):  # Otherwise the database refuses a second app.
        forget_app(user)
    TOTP.activate(user, secret)
    RecoveryCodes.activate(user)


@transaction.atomic
def forget_app(user: User) -> None:
    """The phone that had it may be lost, and signed in."""
    end_all_sessions(user)
    Authenticator.objects.filter(user=user).delete()
