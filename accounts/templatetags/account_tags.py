from django import template
from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest

from accounts.models import Player
from accounts.players import guest_key
from accounts.sessions import is_session_read, lost_account

register = template.Library()


@register.simple_tag
def account_fate(request: HttpRequest) -> str:
    """`closed`, `deleted` or nothing. The table does without it when the database is down."""
    try:
        return lost_account(request) if is_session_read(request) else ""
    except DatabaseError:
        return ""


@register.simple_tag
def wins_have_moved(request: HttpRequest) -> bool:
    """Whether this guest's games joined an account that this browser is not signed in to."""
    if request.user.is_authenticated or not (key := guest_key(request)):
        return False
    return Player.objects.filter(former_key=key, merged_into__isnull=False).exists()


@register.simple_tag
def contact_email() -> str:
    return settings.CONTACT_EMAIL
