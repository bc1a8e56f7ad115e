"""The hands whose solutions this browser has been shown. A win of one is not ranked."""

from django.http import HttpRequest, HttpResponse

from accounts.lib.cookies import set_private_cookie

COOKIE = "studied"
DAYS = 30
REMEMBERED = 50


def studied_hands(request: HttpRequest, variant: str) -> list[int]:
    entries = (entry.partition(":") for entry in _entries(request))
    return [int(hand) for name, _, hand in entries if name == variant]


def remember_studied(request: HttpRequest, response: HttpResponse, variant: str, hand: int) -> None:
    entries = list(dict.fromkeys([f"{variant}:{hand}", *_entries(request)]))[:REMEMBERED]
    set_private_cookie(response, COOKIE, ".".join(entries), DAYS)


def _entries(request: HttpRequest) -> list[str]:
    signed = request.get_signed_cookie(COOKIE, default="")
    return signed.split(".") if signed else []
