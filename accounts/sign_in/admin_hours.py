"""The admin is open for some hours after a sign-in, while a player's session lasts a year."""

import time
from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

OPEN_SECONDS = 12 * 3600
"""templates/accounts/sign_in.html names it."""
_SIGNED_IN_AT = "signed_in_at"


@receiver(user_logged_in)
def note_sign_in(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    if user.is_staff:
        # Django keeps the key of a user who signs in again, and a copy of it would open the admin.
        request.session.cycle_key()
    request.session[_SIGNED_IN_AT] = int(time.time())


def needs_admin_sign_in(request: HttpRequest) -> bool:
    """Whether this is a staff member who must sign in again to use the admin."""
    if not request.user.is_staff:
        return False
    return bool(request.session.get(_SIGNED_IN_AT, 0) < time.time() - OPEN_SECONDS)
