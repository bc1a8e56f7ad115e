from django.conf import settings
from django.http import HttpResponse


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
