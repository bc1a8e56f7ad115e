from django.conf import settings
from django.http import HttpResponse, HttpResponseBase


def set_plain_cookie(response: HttpResponseBase, name: str, value: str) -> None:
    """For a year. The page's script may read and write it too."""
    age, secure = settings.LANGUAGE_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age=age, secure=secure, samesite="Lax")


def set_private_cookie(response: HttpResponse, name: str, value: str, days: int) -> None:
    """Signed, and out of the reach of scripts."""
    response.set_signed_cookie(
        name,
        value,
        max_age=days * 24 * 3600,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
