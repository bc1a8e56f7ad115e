from django import template
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.emails import readable
from accounts.models import Player
from accounts.players import guest_key
from accounts.sessions import account_fate
from accounts.sign_in_requests import address_to_join

register = template.Library()
register.simple_tag(account_fate)
register.simple_tag(address_to_join)
register.filter(readable)


@register.simple_tag
def wins_have_moved(request: HttpRequest) -> bool:
    """Whether this guest's games joined an account that this browser is not signed in to."""
    if request.user.is_authenticated or not (key := guest_key(request)):
        return False
    return Player.objects.filter(former_key=key, merged_into__isnull=False).exists()


@register.filter
def shown_address(address: str) -> str:
    """One that is too long for a phone's line breaks at the @, so that it is easy to check."""
    name, _, domain = readable(address).rpartition("@")
    return format_html("{}<wbr>@{}", name, domain)
