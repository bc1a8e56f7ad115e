"""Links as an owner types them."""

import re

from django.core.validators import URLValidator

_ADVICE = "Give a URL that starts with https://, or a page of this site, such as /uk/daily/."


def with_scheme(link: str) -> str:
    """A browser would look for `example.com/cards` on this site."""
    return f"https://{link}" if re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)", link) else link


def validate_link(link: str) -> None:
    if not re.fullmatch(r"/(?!/)[^\s\\]*", link):
        URLValidator(["http", "https"], message=_ADVICE)(link)
