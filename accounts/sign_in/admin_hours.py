"""When the admin is open: for some hours after a sign-in, which needs a second factor in public.

A player's session lasts a year, and may be older than their place on the staff.
"""

import time
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

OPEN_SECONDS = 12 * 3600
"""templates/accounts/sign_in.html names it."""
_SIGNED_IN_AT = "signed_in_at"
_HAS_SECOND_FACTOR = "passed_second_factor"
_LOOPBACK = (None, "127.0.0.1", "::1", "localhost")


def is_beyond_loopback() -> bool:
    return settings.IS_PUBLIC or urlsplit(settings.SITE_URL).hostname not in _LOOPBACK


def needs_second_factor(user: Any) -> bool:
    """Staff do, wherever other computers can reach the site."""
    return bool(user.is_staff and is_beyond_loopback())


@receiver(user_logged_in)
def note_sign_in(request: HttpRequest, user: Any, **kwargs: Any) -> None:
    if user.is_staff:
        # Django keeps the key of a user who signs in again, and a copy of it would open the admin.
        request.session.cycle_key()
    request.session[_SIGNED_IN_AT] = int(time.time())
    request.session.pop(_HAS_SECOND_FACTOR, None)


def note_second_factor(request: HttpRequest) -> None:
    request.session[_HAS_SECOND_FACTOR] = True


def needs_admin_sign_in(request: HttpRequest) -> bool:
    """Whether this is a staff member who must sign in again to use any of their rights."""
    if not request.user.is_staff:
        return False
    if needs_second_factor(request.user) and not request.session.get(_HAS_SECOND_FACTOR):
        return True
    return bool(request.session.get(_SIGNED_IN_AT, 0) < time.time() - OPEN_SECONDS)
